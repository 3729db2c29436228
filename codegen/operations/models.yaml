# docs/generator.md explains each key. Fields are named without the wrapper of their body.

operations:
  list_models:
    effect: read
    groups: [models, admin, everyday]
    listed: true
    also_at: [GET /api/tags]
    advertise: [query]
    list: { at: data, keep: [id], search: [id], sort_by: id, page_size: 200 }
    hints:
      filter: Regular expression on names
      excludeConfigured: false adds configured models' weight files

  list_model_capabilities:
    effect: read
    groups: [models, admin, everyday]
    listed: true
    also_at: [GET /api/models/capabilities]
    advertise: [capability]
    list:
      at: data
      keep: [id, capabilities]
      search: [id, capabilities]
      filters: { capability: capabilities }
      sort_by: id
      page_size: 100
    hints:
      filter: Regular expression on names
      excludeConfigured: false adds configured models' weight files

  list_model_aliases:
    effect: read
    groups: [models, admin]
    switch: gallery

  preload_model:
    effect: change
    groups: [models, admin]
    choices: { model: model }

  shutdown_backend:
    effect: change
    groups: [models, admin]
    also_at: ["POST /api/nodes/{id}/models/unload"]
    # Its hook asks for consent before a vector store is unloaded, which empties it.
    may_confirm: true
    choices: { model: loaded_model }
    not_found:
      means: That model is not loaded.
      next: get_system_info lists the loaded ones.

  get_backend_monitor:
    effect: read
    groups: [monitoring, admin]
    listed: true
    choices: { model: model }
    not_found:
      means: Only a loaded model has a state.
      next: get_system_info lists those.
    note: State 1 is busy, 2 is ready and -1 is broken. Memory is in bytes.
    hints:
      model: Loaded model from get_system_info

  get_model_load_status:
    effect: read
    groups: [cluster, admin]
    switch: distributed
    not_found:
      means: That model is not being loaded now.
    hints:
      id: Name of the model being loaded

  set_model_enabled_state:
    effect: change
    groups: [models, admin]
    other_names: { model: name }
    decodes_path: true
    # Its hook asks for consent where LocalAI itself would have to rewrite the config.
    may_confirm: true
    choices: { name: model }
    switch: gallery
    hints:
      name: Installed model from list_models
      action: A disabled model is unloaded and refuses requests

  set_model_pin_state:
    effect: change
    groups: [models, admin]
    other_names: { model: name }
    decodes_path: true
    # Its hook asks for consent where LocalAI itself would have to rewrite the config.
    may_confirm: true
    choices: { name: model }
    switch: gallery
    hints:
      name: Installed model from list_models
      action: A pinned model is never unloaded automatically

  delete_model:
    effect: destroy
    groups: [models, admin]
    confirm: delete that model, and its downloaded weights for good
    also_at: ["POST /api/models/delete/{id}", "POST /api/nodes/{id}/models/delete"]
    other_names: { model: name }
    choices: { name: model }
    job: { kind: gallery, id: uuid, poll: get_model_job }
    # The result's own state says all this.
    omit: [processed, cancelled, cancellable, file_name]
    switch: gallery
    hints:
      name: Installed model from list_models

  reload_models:
    effect: change
    groups: [config, admin]
    switch: gallery

  get_model_config:
    effect: read
    groups: [config, admin]
    holds_secrets: true
    also_at: ["GET /api/models/edit/{name}", "GET /models/edit/{name}"]
    other_names: { model: name }
    choices: { name: model }
    switch: webui
    hints:
      name: Installed model from list_models

  update_model_config:
    effect: change
    groups: [config, admin]
    confirm: change that model's config
    also_at: ["POST /models/edit/{name}"]
    other_names: { patch: body, model: name }
    decodes_path: true
    choices: { name: model }
    switch: webui
    hints:
      name: Installed model from list_models
      body: Only the keys to change; see list_model_config_fields. Lists and maps are replaced whole

  create_model_config:
    effect: change
    groups: [config, admin]
    confirm: add a model config that LocalAI will run
    must_not_exist: { name: model }
    switch: gallery

  list_model_config_fields:
    effect: read
    groups: [config, admin]
    advertise: [section, query, offset]
    default_query: { section: all }
    list:
      at: fields
      keep: [path, ui_type, description]
      search: [path, label, description]
      page_size: 40
    omit: [sections]
    switch: webui
    hints:
      section: Group of fields; default all

  autocomplete_model_config:
    effect: read
    groups: [config, admin]
    switch: webui
    hints:
      provider: Which installed names to list

  estimate_model_vram:
    effect: read
    groups: [models, admin]
    other_names: { model_name: model }
    choices: { model: model }
    switch: webui

# Hints for every operation that takes the type. An operation's own hint wins.
type_hints:
  schema.ModelLoadRequest:
    model: Name from list_models

  schema.BackendMonitorRequest:
    model: Loaded model from get_system_info

  modeladmin.VRAMRequest:
    model: Installed model from list_models
    context_size: In tokens; default is the model's setting, else 8192
    gpu_layers: Layers placed on the GPU; default all
    kv_quant_bits: Bits per KV cache value; default 16

  undocumented.ModelConfig:
    name: A name that no model has yet, without a slash
    alias: Installed model that this name should stand for
    backend: Engine from list_backends
    parameters: Weights file under model, and sampling defaults
