# docs/generator.md explains each key. Fields are named without the wrapper of their body.

operations:
  get_branding:
    effect: read
    groups: [branding, admin]
    switch: webui

  set_branding:
    effect: change
    groups: [branding, admin]
    # Every model installed later takes its config from a gallery. Only raw_request can send these fields.
    remote_configs: { request.galleries.url: always, request.backend_galleries.url: always }
    clearable: [instance_name, instance_tagline]
    switch: webui

  get_branding_asset:
    effect: read
    groups: [branding, admin]
    makes: image
    switch: webui
    not_found:
      means: No such picture has been uploaded.
    hints:
      kind: Which picture of the web UI

  upload_branding_asset:
    effect: change
    groups: [branding, admin]
    files: { file: [image, upload] }
    switch: webui
    hints:
      kind: Which picture of the web UI
      file: PNG, JPEG, SVG, WebP or ICO picture up to 5 MiB

  reset_branding_asset:
    effect: destroy
    groups: [branding, admin]
    confirm: delete the uploaded picture
    switch: webui
    hints:
      kind: Which picture of the web UI

  list_instruction_guides:
    effect: read
    groups: [guides]
    advertise: [query]
    list: { at: instructions, keep: [name, description], search: [name, description], page_size: 50 }
    omit: [hint]

  get_instruction_guide:
    effect: read
    groups: [guides]
    verbatim: true
    choices: { name: guide }
    hints:
      name: From list_instruction_guides
      format: json gives the guide's OpenAPI excerpt

  get_swagger:
    effect: read
    groups: [guides]
    verbatim: true
    advertise: [query]
    arguments:
      query: { type: string, hint: "Gives only the routes that match these words, with their parameters" }

# Hints for every operation that takes the type. An operation's own hint wins.
type_hints:
  undocumented.BrandingText:
    instance_name: Title in the web UI; empty restores the default
    instance_tagline: Line under the title; empty restores the default
