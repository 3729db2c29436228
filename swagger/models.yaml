# Interface facts from LocalAI's Swagger, written by `make swagger`. Mend faults in corrections.yaml.

paths:
  /api/aliases:
    get:
      tags: [ models ]
      responses:
        "200": { schema: { type: array, items: { $ref: "#/definitions/localai.AliasInfo" } } }
  /api/models/config-json/{name}:
    patch:
      tags: [ config ]
      consumes: [ application/json ]
      produces: [ application/json ]
      parameters:
        - { name: name, in: path, type: string, required: true }
      responses:
        "200": { schema: { type: object, additionalProperties: true } }
  /api/models/config-metadata:
    get:
      tags: [ config ]
      produces: [ application/json ]
      parameters:
        - { name: section, in: query, type: string }
      responses:
        "200": { schema: { type: object, additionalProperties: true } }
  /api/models/config-metadata/autocomplete/{provider}:
    get:
      tags: [ config ]
      produces: [ application/json ]
      parameters:
        - { name: provider, in: path, type: string, required: true }
      responses:
        "200": { schema: { type: object, additionalProperties: true } }
  /api/models/toggle-pinned/{name}/{action}:
    put:
      tags: [ config ]
      parameters:
        - { name: name, in: path, type: string, required: true }
        - { name: action, in: path, type: string, required: true }
      responses:
        "200": { schema: { $ref: "#/definitions/localai.ModelResponse" } }
        "400": { schema: { $ref: "#/definitions/localai.ModelResponse" } }
        "404": { schema: { $ref: "#/definitions/localai.ModelResponse" } }
        "500": { schema: { $ref: "#/definitions/localai.ModelResponse" } }
  /api/models/vram-estimate:
    post:
      tags: [ config ]
      consumes: [ application/json ]
      produces: [ application/json ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/modeladmin.VRAMRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/modeladmin.VRAMResponse" } }
  /api/models/{id}/load-status:
    get:
      tags: [ models ]
      produces: [ application/json ]
      parameters:
        - { name: id, in: path, type: string, required: true }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.ModelLoadingStatus" } }
        "404": { schema: { $ref: "#/definitions/schema.ErrorResponse" } }
  /api/models/{name}/{action}:
    put:
      tags: [ config ]
      parameters:
        - { name: name, in: path, type: string, required: true }
        - { name: action, in: path, type: string, required: true }
      responses:
        "200": { schema: { $ref: "#/definitions/localai.ModelResponse" } }
        "400": { schema: { $ref: "#/definitions/localai.ModelResponse" } }
        "404": { schema: { $ref: "#/definitions/localai.ModelResponse" } }
        "500": { schema: { $ref: "#/definitions/localai.ModelResponse" } }
  /backends:
    get:
      tags: [ backends ]
      responses:
        "200": { schema: { type: array, items: { $ref: "#/definitions/gallery.GalleryBackend" } } }
  /backends/apply:
    post:
      tags: [ backends ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/localai.GalleryBackend" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.BackendResponse" } }
  /backends/available:
    get:
      tags: [ backends ]
      responses:
        "200": { schema: { type: array, items: { $ref: "#/definitions/gallery.GalleryBackend" } } }
  /backends/delete/{name}:
    post:
      tags: [ backends ]
      parameters:
        - { name: name, in: path, type: string, required: true }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.BackendResponse" } }
  /backends/galleries:
    get:
      tags: [ backends ]
      responses:
        "200": { schema: { type: array, items: { $ref: "#/definitions/config.Gallery" } } }
  /backends/jobs:
    get:
      tags: [ backends ]
      responses:
        "200": { schema: { type: object, additionalProperties: { $ref: "#/definitions/galleryop.OpStatus" } } }
  /backends/jobs/{uuid}:
    get:
      tags: [ backends ]
      responses:
        "200": { schema: { $ref: "#/definitions/galleryop.OpStatus" } }
  /backends/known:
    get:
      tags: [ backends ]
      responses:
        "200": { schema: { type: array, items: { $ref: "#/definitions/schema.KnownBackend" } } }
  /backends/upgrade/{name}:
    post:
      tags: [ backends ]
      parameters:
        - { name: name, in: path, type: string, required: true }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.BackendResponse" } }
  /backends/upgrades:
    get:
      tags: [ backends ]
      responses:
        "200": { schema: { type: object, additionalProperties: { $ref: "#/definitions/gallery.UpgradeInfo" } } }
  /backends/upgrades/check:
    post:
      tags: [ backends ]
      responses:
        "200": { schema: { type: object, additionalProperties: { $ref: "#/definitions/gallery.UpgradeInfo" } } }
  /models/apply:
    post:
      tags: [ models ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/localai.GalleryModel" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.GalleryResponse" } }
  /models/available:
    get:
      tags: [ models ]
      responses:
        "200": { schema: { type: array, items: { $ref: "#/definitions/gallery.Metadata" } } }
  /models/delete/{name}:
    post:
      tags: [ models ]
      parameters:
        - { name: name, in: path, type: string, required: true }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.GalleryResponse" } }
  /models/galleries:
    get:
      tags: [ models ]
      responses:
        "200": { schema: { type: array, items: { $ref: "#/definitions/config.Gallery" } } }
  /models/jobs:
    get:
      tags: [ models ]
      responses:
        "200": { schema: { type: object, additionalProperties: { $ref: "#/definitions/galleryop.OpStatus" } } }
  /models/jobs/{uuid}:
    get:
      tags: [ models ]
      responses:
        "200": { schema: { $ref: "#/definitions/galleryop.OpStatus" } }
  /v1/models:
    get:
      tags: [ models ]
      responses:
        "200": { schema: { $ref: "#/definitions/schema.ModelsDataResponse" } }
  /v1/models/capabilities:
    get:
      tags: [ models ]
      responses:
        "200": { schema: { $ref: "#/definitions/schema.ModelCapabilitiesResponse" } }
definitions:
  config.Gallery:
    type: object
    properties:
      mirrors: { type: array, items: { type: string } }
      name: { type: string }
      url: { type: string }
      verification: { $ref: "#/definitions/config.GalleryVerification" }
  config.GalleryVerification:
    type: object
    properties:
      identity: { type: string }
      identity_regex: { type: string }
      issuer: { type: string }
      issuer_regex: { type: string }
      not_before: { type: string }
  gallery.File:
    type: object
    properties:
      filename: { type: string }
      sha256: { type: string }
      uri: { type: string }
  gallery.GalleryBackend:
    type: object
    properties:
      alias: { type: string }
      backend: { type: string }
      capabilities: { type: object, additionalProperties: { type: string } }
      description: { type: string }
      files: { type: array, items: { $ref: "#/definitions/gallery.File" } }
      gallery: { allOf: [ { $ref: "#/definitions/config.Gallery" } ] }
      icon: { type: string }
      installed: { type: boolean }
      license: { type: string }
      mirrors: { type: array, items: { type: string } }
      name: { type: string }
      sha256: { type: string }
      size: { type: string }
      tags: { type: array, items: { type: string } }
      uri: { type: string }
      url: { type: string }
      urls: { type: array, items: { type: string } }
      version: { type: string }
  gallery.Metadata:
    type: object
    properties:
      backend: { type: string }
      description: { type: string }
      files: { type: array, items: { $ref: "#/definitions/gallery.File" } }
      gallery: { allOf: [ { $ref: "#/definitions/config.Gallery" } ] }
      icon: { type: string }
      installed: { type: boolean }
      license: { type: string }
      name: { type: string }
      size: { type: string }
      tags: { type: array, items: { type: string } }
      url: { type: string }
      urls: { type: array, items: { type: string } }
  gallery.NodeDriftInfo:
    type: object
    properties:
      digest: { type: string }
      node_id: { type: string }
      node_name: { type: string }
      version: { type: string }
  gallery.UpgradeInfo:
    type: object
    properties:
      available_digest: { type: string }
      available_version: { type: string }
      backend_name: { type: string }
      installed_digest: { type: string }
      installed_version: { type: string }
      node_drift: { type: array, items: { $ref: "#/definitions/gallery.NodeDriftInfo" } }
  gallery.Variant:
    type: object
    properties:
      model: { type: string }
  galleryop.NodeProgress:
    type: object
    properties:
      current: { type: string }
      error: { type: string }
      file_name: { type: string }
      node_id: { type: string }
      node_name: { type: string }
      percentage: { type: number }
      phase: { type: string }
      status: { type: string }
      total: { type: string }
  galleryop.OpStatus:
    type: object
    properties:
      cancellable: { type: boolean }
      cancelled: { type: boolean }
      current_bytes: { type: integer }
      deletion: { type: boolean }
      downloaded_size: { type: string }
      file_name: { type: string }
      file_size: { type: string }
      gallery_element_name: { type: string }
      message: { type: string }
      nodes: { type: array, items: { $ref: "#/definitions/galleryop.NodeProgress" } }
      phase: { type: string }
      processed: { type: boolean }
      progress: { type: number }
      total_bytes: { type: integer }
  localai.AliasInfo:
    type: object
    properties:
      name: { type: string }
      target: { type: string }
  localai.GalleryBackend:
    type: object
    properties:
      force: { type: boolean }
      id: { type: string }
  localai.GalleryModel:
    type: object
    properties:
      backend: { type: string }
      config_file: { type: object, additionalProperties: {} }
      description: { type: string }
      files: { type: array, items: { $ref: "#/definitions/gallery.File" } }
      gallery: { allOf: [ { $ref: "#/definitions/config.Gallery" } ] }
      icon: { type: string }
      id: { type: string }
      installed: { type: boolean }
      license: { type: string }
      name: { type: string }
      overrides: { type: object, additionalProperties: {} }
      size: { type: string }
      tags: { type: array, items: { type: string } }
      url: { type: string }
      urls: { type: array, items: { type: string } }
      variant: { type: string }
      variants: { type: array, items: { $ref: "#/definitions/gallery.Variant" } }
  localai.ModelResponse:
    type: object
    properties:
      config: {}
      details: { type: array, items: { type: string } }
      error: { type: string }
      filename: { type: string }
      message: { type: string }
      success: { type: boolean }
  modeladmin.VRAMRequest:
    type: object
    properties:
      context_size: { type: integer }
      gpu_layers: { type: integer }
      kv_quant_bits: { type: integer }
      model: { type: string }
  modeladmin.VRAMResponse:
    type: object
    properties:
      context_length: { type: integer }
      context_note: { type: string }
      model_max_context: { type: integer }
      size_bytes: { type: integer }
      size_display: { type: string }
      vram_bytes: { type: integer }
      vram_display: { type: string }
  schema.BackendResponse:
    type: object
    properties:
      id: { type: string }
      status_url: { type: string }
  schema.GalleryResponse:
    type: object
    properties:
      estimated_size_bytes: { type: integer }
      estimated_size_display: { type: string }
      estimated_vram_bytes: { type: integer }
      estimated_vram_display: { type: string }
      status: { type: string }
      uuid: { type: string }
  schema.KnownBackend:
    type: object
    properties:
      auto_detect: { type: boolean }
      description: { type: string }
      installed: { type: boolean }
      modality: { type: string }
      name: { type: string }
  schema.ModelCapabilities:
    type: object
    properties:
      capabilities: { type: array, items: { type: string } }
      id: { type: string }
      input_modalities: { type: array, items: { type: string } }
      object: { type: string }
      output_modalities: { type: array, items: { type: string } }
  schema.ModelCapabilitiesResponse:
    type: object
    properties:
      data: { type: array, items: { $ref: "#/definitions/schema.ModelCapabilities" } }
      object: { type: string }
  schema.ModelLoadingStatus:
    type: object
    properties:
      bytes_sent: { type: integer }
      eta_seconds: { type: integer }
      file_index: { type: integer }
      model: { type: string }
      node: { type: string }
      progress: { type: number }
      state: { type: string }
      total_bytes: { type: integer }
      total_files: { type: integer }
  schema.ModelsDataResponse:
    type: object
    properties:
      data: { type: array, items: { $ref: "#/definitions/schema.OpenAIModel" } }
      object: { type: string }
  schema.OpenAIModel:
    type: object
    properties:
      id: { type: string }
      object: { type: string }
