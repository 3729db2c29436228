# docs/generator.md explains each key. Fields are named without the wrapper of their body.

operations:
  list_backends:
    effect: read
    groups: [backends, admin]
    holds_secrets: true
    advertise: [query, offset]
    list:
      keep: [Name, Metadata.version, Metadata.alias, upgrade_available, available_version]
      search: [Name]
      sort_by: Name
      page_size: 50
    switch: gallery

  list_available_backends:
    effect: read
    groups: [backends, admin]
    holds_secrets: true
    also_at: [GET /api/backends]
    advertise: [query, tag, offset]
    list:
      keep: [name, installed, version, description]
      search: [name, tags, description]
      filters: { tag: tags, installed: installed }
    switch: gallery

  list_known_backends:
    effect: read
    groups: [backends, admin]
    advertise: [query, modality]
    list:
      keep: [name, modality, installed]
      search: [name, modality, description]
      filters: { modality: modality, installed: installed }
      page_size: 100
    switch: gallery

  list_backend_galleries:
    effect: read
    groups: [backends, admin]
    holds_secrets: true
    switch: gallery

  install_backend:
    effect: change
    groups: [backends, admin]
    confirm: download a program that LocalAI will run
    also_at:
      - POST /api/backends/install/{id}
      - POST /api/backends/install-external
      - POST /api/nodes/{id}/backends/install
    other_names: { backend_name: id }
    choices: { id: gallery_backend }
    job: { kind: gallery, id: id, poll: get_backend_job, cancel: pause_download }
    omit: [processed, cancelled, cancellable, file_name]
    switch: gallery

  upgrade_backend:
    effect: change
    groups: [backends, admin]
    confirm: replace that backend with a newer program that LocalAI will run
    also_at: ["POST /api/backends/upgrade/{name}", "POST /api/nodes/{id}/backends/upgrade"]
    choices: { name: backend }
    job: { kind: gallery, id: id, poll: get_backend_job, cancel: pause_download }
    omit: [processed, cancelled, cancellable, file_name]
    switch: gallery
    hints:
      name: Backend from list_backend_upgrades

  delete_backend:
    effect: destroy
    groups: [backends, admin]
    confirm: delete that backend, after which the models that need it cannot load
    also_at:
      - POST /api/backends/delete/{id}
      - POST /api/backends/system/delete/{name}
      - POST /api/nodes/{id}/backends/delete
    choices: { name: backend }
    job: { kind: gallery, id: id, poll: get_backend_job }
    omit: [processed, cancelled, cancellable, file_name]
    switch: gallery
    hints:
      name: Installed backend from list_backends

  list_backend_upgrades:
    effect: read
    groups: [backends, admin]
    also_at: [GET /api/backends/upgrades]
    switch: gallery

  check_backend_upgrades:
    effect: change
    groups: [backends, admin]
    also_at: [POST /api/backends/upgrades/check]
    switch: gallery
    note: This is what was known before the check. Call list_backend_upgrades in a moment for its findings.

  list_backend_jobs:
    effect: read
    groups: [backends, admin]
    holds_secrets: true
    advertise: [query, offset]
    list:
      key: uuid
      keep: [uuid, gallery_element_name, processed, progress, message, error]
      search: [gallery_element_name, message]
    switch: gallery
    note: From /models/jobs, since LocalAI keeps model and backend jobs in one list.

  get_backend_job:
    effect: read
    groups: [backends, admin]
    also_at: ["GET /api/backends/job/{uuid}"]
    other_names: { job_id: uuid }
    job: { kind: gallery, poll: get_backend_job }
    omit: [processed, cancelled, cancellable, file_name]
    switch: gallery
    not_found:
      means: There is no job with that id. Jobs are forgotten when LocalAI restarts.
    hints:
      uuid: Job id from install_backend or list_backend_jobs

# Hints for every operation that takes the type. An operation's own hint wins.
type_hints:
  localai.GalleryBackend:
    id: Name from list_available_backends, or gallery@name
    force: Replace it if already installed
