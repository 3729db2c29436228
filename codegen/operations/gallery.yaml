# docs/generator.md explains each key. Fields are named without the wrapper of their body.

operations:
  list_installable_models:
    effect: read
    groups: [gallery, admin]
    holds_secrets: true
    also_at: [GET /api/models]
    advertise: [query, tag, limit, offset]
    list:
      keep: [name, gallery.name, installed, size, description]
      search: [name, tags, description]
      filters: { tag: tags, gallery: gallery.name, backend: backend, installed: installed }
    switch: gallery

  list_model_galleries:
    effect: read
    groups: [gallery, admin]
    holds_secrets: true
    switch: gallery

  list_model_variants:
    effect: read
    groups: [gallery, admin]
    decodes_path: true
    choices: { id: gallery_model }
    switch: webui
    hints:
      id: Name from list_installable_models

  estimate_gallery_model:
    effect: read
    groups: [gallery, admin]
    decodes_path: true
    choices: { id: gallery_model }
    switch: webui
    hints:
      id: Name from list_installable_models
      contexts: Comma list of context sizes in tokens; default 8192

  install_model:
    effect: change
    groups: [gallery, admin]
    confirm: download that model and any backend it needs, replacing the config of an installed model of the same name
    remote_configs: { url: always }
    also_at: ["POST /api/models/install/{id}", "POST /api/models/config/{id}"]
    advertise: [id, name, variant]
    other_names: { model_name: id }
    needs_one_of: [id, url]
    # Pausing keeps what has been downloaded so far.
    job: { kind: gallery, id: uuid, poll: get_model_job, cancel: pause_download }
    omit: [processed, cancelled, cancellable, file_name]
    switch: gallery

  import_model_uri:
    effect: change
    groups: [gallery, admin]
    confirm: download and set up a model from that address, replacing the config of an installed model of the same name
    remote_configs: { uri: if-yaml }
    advertise: [preferences.backend, preferences.name, preferences.quantizations]
    other_names: { backend_preference: preferences.backend }
    choices: { preferences.backend: known_backend }
    job: { kind: gallery, id: uuid, poll: get_model_job, cancel: pause_download }
    omit: [processed, cancelled, cancellable, file_name]
    switch: gallery

  list_model_jobs:
    effect: read
    groups: [gallery, admin]
    holds_secrets: true
    advertise: [query, offset]
    list:
      key: uuid
      keep: [uuid, gallery_element_name, processed, progress, message, error]
      search: [gallery_element_name, message]
    switch: gallery

  get_model_job:
    effect: read
    groups: [gallery, admin]
    also_at: ["GET /api/models/job/{uuid}"]
    other_names: { job_id: uuid }
    job: { kind: gallery, poll: get_model_job }
    omit: [processed, cancelled, cancellable, file_name]
    switch: gallery
    not_found:
      means: There is no job with that id. Jobs are forgotten when LocalAI restarts.
    hints:
      uuid: Job id from install_model, delete_model or list_model_jobs

  cancel_download:
    effect: destroy
    groups: [gallery, admin]
    confirm: stop that download and throw away what it has fetched
    switch: webui
    not_found:
      means: Only a download that is under way can be stopped. One that is queued must start first.
    hints:
      job_id: From list_downloads

  pause_download:
    effect: change
    groups: [gallery, admin]
    switch: webui
    not_found:
      means: Only a download that is under way can be stopped. One that is queued must start first.
    hints:
      job_id: From list_downloads

# Hints for every operation that takes the type. An operation's own hint wins.
type_hints:
  localai.GalleryModel:
    id: Name from list_installable_models, or gallery@name
    url: Address of a gallery-style model YAML; used only without id
    name: Name to install under
    variant: Build to install; default is the best fit for this machine
    overrides: Config keys to change, such as context_size
    files: Extra files to download

  gallery.File:
    uri: Where to download it from
    filename: Path to save under, inside the models folder
    sha256: Checksum to verify, in hex

  undocumented.ImportRequest:
    uri: Hugging Face repository or URL of the weights
    preferences: Choices to use in place of the detected ones

  undocumented.ImportPreferences:
    backend: Engine from list_known_backends; settles an ambiguous import
    name: Name to install under; default comes from the URI
    description: Note to keep with the model
    quantizations: Comma list of GGUF builds, best first, such as q4_k_m
    mmproj_quantizations: Comma list of vision projector builds, best first
