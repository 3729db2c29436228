# Interface facts from LocalAI's Swagger, written by `make swagger`. Mend faults in corrections.yaml.

paths:
  /api/agent/jobs:
    get:
      tags: [ agent-jobs ]
      produces: [ application/json ]
      parameters:
        - { name: task_id, in: query, type: string }
        - { name: status, in: query, type: string }
        - { name: limit, in: query, type: integer }
        - { name: all_users, in: query, type: string }
      responses:
        "200": { schema: { type: array, items: { $ref: "#/definitions/schema.Job" } } }
  /api/agent/jobs/execute:
    post:
      tags: [ agent-jobs ]
      consumes: [ application/json ]
      produces: [ application/json ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.JobExecutionRequest" } }
      responses:
        "201": { schema: { $ref: "#/definitions/schema.JobExecutionResponse" } }
        "400": { schema: { type: object, additionalProperties: { type: string } } }
  /api/agent/jobs/{id}:
    get:
      tags: [ agent-jobs ]
      produces: [ application/json ]
      parameters:
        - { name: id, in: path, type: string, required: true }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.Job" } }
        "404": { schema: { type: object, additionalProperties: { type: string } } }
    delete:
      tags: [ agent-jobs ]
      produces: [ application/json ]
      parameters:
        - { name: id, in: path, type: string, required: true }
      responses:
        "200": { schema: { type: object, additionalProperties: { type: string } } }
        "404": { schema: { type: object, additionalProperties: { type: string } } }
  /api/agent/jobs/{id}/cancel:
    post:
      tags: [ agent-jobs ]
      produces: [ application/json ]
      parameters:
        - { name: id, in: path, type: string, required: true }
      responses:
        "200": { schema: { type: object, additionalProperties: { type: string } } }
        "400": { schema: { type: object, additionalProperties: { type: string } } }
        "404": { schema: { type: object, additionalProperties: { type: string } } }
  /api/agent/tasks:
    get:
      tags: [ agent-jobs ]
      produces: [ application/json ]
      parameters:
        - { name: all_users, in: query, type: string }
      responses:
        "200": { schema: { type: array, items: { $ref: "#/definitions/schema.Task" } } }
    post:
      tags: [ agent-jobs ]
      consumes: [ application/json ]
      produces: [ application/json ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.Task" } }
      responses:
        "201": { schema: { type: object, additionalProperties: { type: string } } }
        "400": { schema: { type: object, additionalProperties: { type: string } } }
  /api/agent/tasks/{id}:
    get:
      tags: [ agent-jobs ]
      produces: [ application/json ]
      parameters:
        - { name: id, in: path, type: string, required: true }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.Task" } }
        "404": { schema: { type: object, additionalProperties: { type: string } } }
    put:
      tags: [ agent-jobs ]
      consumes: [ application/json ]
      produces: [ application/json ]
      parameters:
        - { name: id, in: path, type: string, required: true }
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.Task" } }
      responses:
        "200": { schema: { type: object, additionalProperties: { type: string } } }
        "400": { schema: { type: object, additionalProperties: { type: string } } }
        "404": { schema: { type: object, additionalProperties: { type: string } } }
    delete:
      tags: [ agent-jobs ]
      produces: [ application/json ]
      parameters:
        - { name: id, in: path, type: string, required: true }
      responses:
        "200": { schema: { type: object, additionalProperties: { type: string } } }
        "404": { schema: { type: object, additionalProperties: { type: string } } }
  /api/agent/tasks/{name}/execute:
    post:
      tags: [ agent-jobs ]
      consumes: [ application/json ]
      produces: [ application/json ]
      parameters:
        - { name: name, in: path, type: string, required: true }
        - { name: parameters, in: body, schema: { type: object } }
      responses:
        "201": { schema: { $ref: "#/definitions/schema.JobExecutionResponse" } }
        "400": { schema: { type: object, additionalProperties: { type: string } } }
        "404": { schema: { type: object, additionalProperties: { type: string } } }
  /api/backend-logs:
    get:
      tags: [ monitoring ]
      produces: [ application/json ]
      responses:
        "200": { schema: { type: array, items: { type: string } } }
  /api/backend-logs/{modelId}:
    get:
      tags: [ monitoring ]
      produces: [ application/json ]
      parameters:
        - { name: modelId, in: path, type: string, required: true }
      responses:
        "200": { schema: { type: array, items: { $ref: "#/definitions/model.BackendLogLine" } } }
  /api/backend-logs/{modelId}/clear:
    post:
      tags: [ monitoring ]
      parameters:
        - { name: modelId, in: path, type: string, required: true }
      responses:
        "204": {}
  /api/backend-traces:
    get:
      tags: [ monitoring ]
      produces: [ application/json ]
      parameters:
        - { name: limit, in: query, type: integer }
        - { name: offset, in: query, type: integer }
        - { name: full, in: query, type: boolean }
      responses:
        "200": { schema: { type: object, additionalProperties: true } }
  /api/backend-traces/clear:
    post:
      tags: [ monitoring ]
      responses:
        "204": {}
  /api/backend-traces/{id}:
    get:
      tags: [ monitoring ]
      produces: [ application/json ]
      parameters:
        - { name: id, in: path, type: string, required: true }
      responses:
        "200": { schema: { type: object, additionalProperties: true } }
        "404": { schema: { $ref: "#/definitions/schema.ErrorResponse" } }
  /api/branding:
    get:
      tags: [ branding ]
      produces: [ application/json ]
      responses:
        "200": { schema: { $ref: "#/definitions/localai.BrandingResponse" } }
  /api/branding/asset/{kind}:
    post:
      tags: [ branding ]
      consumes: [ multipart/form-data ]
      produces: [ application/json ]
      parameters:
        - { name: kind, in: path, type: string, required: true }
        - { name: file, in: formData, type: file, required: true }
      responses:
        "200": { schema: { $ref: "#/definitions/localai.BrandingResponse" } }
        "400": { schema: { type: object, additionalProperties: { type: string } } }
    delete:
      tags: [ branding ]
      produces: [ application/json ]
      parameters:
        - { name: kind, in: path, type: string, required: true }
      responses:
        "200": { schema: { $ref: "#/definitions/localai.BrandingResponse" } }
  /api/instructions:
    get:
      tags: [ instructions ]
      produces: [ application/json ]
      responses:
        "200": { schema: { type: object, additionalProperties: true } }
  /api/instructions/{name}:
    get:
      tags: [ instructions ]
      produces: [ application/json, text/markdown ]
      parameters:
        - { name: name, in: path, type: string, required: true }
        - { name: format, in: query, type: string }
      responses:
        "200": { schema: { $ref: "#/definitions/localai.APIInstructionResponse" } }
        "404": { schema: { type: object, additionalProperties: { type: string } } }
  /api/nodes/models:
    get:
      tags: [ Nodes ]
      responses:
        "200": { schema: { type: array, items: { $ref: "#/definitions/nodes.NodeModel" } } }
  /api/nodes/{id}/max-replicas-per-model:
    put:
      tags: [ Nodes ]
      parameters:
        - { name: id, in: path, type: string, required: true }
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/localai.UpdateMaxReplicasPerModelRequest" } }
      responses:
        "200": { schema: { type: object, additionalProperties: { type: integer } } }
        "400": { schema: { type: object, additionalProperties: true } }
        "404": { schema: { type: object, additionalProperties: true } }
    delete:
      tags: [ Nodes ]
      parameters:
        - { name: id, in: path, type: string, required: true }
      responses:
        "200": { schema: { type: object, additionalProperties: { type: boolean } } }
        "404": { schema: { type: object, additionalProperties: true } }
  /api/nodes/{id}/vram-budget:
    put:
      tags: [ Nodes ]
      parameters:
        - { name: id, in: path, type: string, required: true }
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/localai.UpdateVRAMBudgetRequest" } }
      responses:
        "200": { schema: { type: object, additionalProperties: { type: string } } }
        "400": { schema: { type: object, additionalProperties: true } }
        "404": { schema: { type: object, additionalProperties: true } }
    delete:
      tags: [ Nodes ]
      parameters:
        - { name: id, in: path, type: string, required: true }
      responses:
        "200": { schema: { type: object, additionalProperties: { type: boolean } } }
        "404": { schema: { type: object, additionalProperties: true } }
  /api/p2p:
    get:
      tags: [ p2p ]
      responses:
        "200": { schema: { type: array, items: { $ref: "#/definitions/schema.P2PNodesResponse" } } }
  /api/p2p/token:
    get:
      tags: [ p2p ]
      responses:
        "200": { schema: { type: string } }
  /api/traces:
    get:
      tags: [ monitoring ]
      produces: [ application/json ]
      parameters:
        - { name: limit, in: query, type: integer }
        - { name: offset, in: query, type: integer }
        - { name: full, in: query, type: boolean }
      responses:
        "200": { schema: { type: object, additionalProperties: true } }
  /api/traces/clear:
    post:
      tags: [ monitoring ]
      responses:
        "204": {}
  /api/traces/summary:
    get:
      tags: [ monitoring ]
      produces: [ application/json ]
      parameters:
        - { name: hours, in: query, type: integer }
      responses:
        "200": { schema: { $ref: "#/definitions/middleware.TraceSummary" } }
  /api/traces/{id}:
    get:
      tags: [ monitoring ]
      produces: [ application/json ]
      parameters:
        - { name: id, in: path, type: string, required: true }
      responses:
        "200": { schema: { type: object, additionalProperties: true } }
        "404": { schema: { $ref: "#/definitions/schema.ErrorResponse" } }
  /backend/load:
    post:
      tags: [ monitoring ]
      consumes: [ application/json ]
      produces: [ application/json ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.ModelLoadRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.ModelLoadResponse" } }
        "400": { schema: { $ref: "#/definitions/schema.ModelLoadResponse" } }
        "500": { schema: { $ref: "#/definitions/schema.ModelLoadResponse" } }
  /backend/monitor:
    get:
      tags: [ monitoring ]
      parameters:
        - { name: model, in: query, type: string, required: true }
      responses:
        "200": { schema: { $ref: "#/definitions/proto.StatusResponse" } }
  /backend/shutdown:
    post:
      tags: [ monitoring ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.BackendMonitorRequest" } }
      responses:
        {}
  /branding/asset/{kind}:
    get:
      tags: [ branding ]
      produces: [ image/* ]
      parameters:
        - { name: kind, in: path, type: string, required: true }
      responses:
        "200": {}
        "404": {}
  /metrics:
    get:
      tags: [ monitoring ]
      produces: [ text/plain ]
      responses:
        "200": { schema: { type: string } }
  /system:
    get:
      tags: [ monitoring ]
      responses:
        "200": { schema: { $ref: "#/definitions/schema.SystemInformationResponse" } }
  /ws/backend-logs/{modelId}:
    get:
      tags: [ monitoring ]
      parameters:
        - { name: modelId, in: path, type: string, required: true }
      responses:
        {}
definitions:
  localai.APIInstructionResponse:
    type: object
    properties:
      description: { type: string }
      name: { type: string }
      swagger_fragment: { type: object, additionalProperties: {} }
      tags: { type: array, items: { type: string } }
  localai.BrandingResponse:
    type: object
    properties:
      favicon_url: { type: string }
      instance_name: { type: string }
      instance_tagline: { type: string }
      logo_horizontal_url: { type: string }
      logo_url: { type: string }
  localai.UpdateMaxReplicasPerModelRequest:
    type: object
    properties:
      value: { type: integer }
  localai.UpdateVRAMBudgetRequest:
    type: object
    properties:
      value: { type: string }
  middleware.TraceBucket:
    type: object
    properties:
      count: { type: integer }
      errors: { type: integer }
      start: { type: string }
  middleware.TraceSummary:
    type: object
    properties:
      buckets: { type: array, items: { $ref: "#/definitions/middleware.TraceBucket" } }
      errors: { type: integer }
      p95_ms: { type: integer }
      total: { type: integer }
      window_hours: { type: integer }
  model.BackendLogLine:
    type: object
    properties:
      stream: { type: string }
      text: { type: string }
      timestamp: { type: string }
  nodes.NodeModel:
    type: object
    properties:
      address: { type: string }
      backend_type: { type: string }
      created_at: { type: string }
      id: { type: string }
      in_flight: { type: integer }
      last_used: { type: string }
      loading_by: { type: string }
      model_name: { type: string }
      node_id: { type: string }
      replica_index: { type: integer }
      state: { type: string }
      updated_at: { type: string }
  proto.MemoryUsageData:
    type: object
    properties:
      breakdown: { type: object, additionalProperties: { type: integer, format: int64 } }
      total: { type: integer }
  proto.StatusResponse:
    type: object
    properties:
      memory: { $ref: "#/definitions/proto.MemoryUsageData" }
      state: { $ref: "#/definitions/proto.StatusResponse_State" }
  proto.StatusResponse_State:
    type: integer
    format: int32
    enum: [ 0, 1, 2, -1 ]
  schema.BackendMonitorRequest:
    type: object
    properties:
      model: { type: string }
  schema.Job:
    type: object
    properties:
      audios: { type: array, items: { type: string } }
      completed_at: { type: string }
      created_at: { type: string }
      error: { type: string }
      files: { type: array, items: { type: string } }
      id: { type: string }
      images: { type: array, items: { type: string } }
      parameters: { type: object, additionalProperties: { type: string } }
      result: { type: string }
      started_at: { type: string }
      status: { allOf: [ { $ref: "#/definitions/schema.JobStatus" } ] }
      task_id: { type: string }
      traces: { type: array, items: { $ref: "#/definitions/schema.JobTrace" } }
      triggered_by: { type: string }
      videos: { type: array, items: { type: string } }
      webhook_error: { type: string }
      webhook_sent: { type: boolean }
      webhook_sent_at: { type: string }
  schema.JobExecutionRequest:
    type: object
    properties:
      audios: { type: array, items: { type: string } }
      files: { type: array, items: { type: string } }
      images: { type: array, items: { type: string } }
      parameters: { type: object, additionalProperties: { type: string } }
      task_id: { type: string }
      videos: { type: array, items: { type: string } }
  schema.JobExecutionResponse:
    type: object
    properties:
      job_id: { type: string }
      status: { type: string }
      url: { type: string }
  schema.JobStatus:
    type: string
    enum: [ pending, running, completed, failed, cancelled ]
  schema.JobTrace:
    type: object
    properties:
      arguments: { type: object, additionalProperties: {} }
      content: { type: string }
      timestamp: { type: string }
      tool_name: { type: string }
      type: { type: string }
  schema.ModelLoadRequest:
    type: object
    properties:
      model: { type: string }
  schema.ModelLoadResponse:
    type: object
    properties:
      loaded: { type: array, items: { type: string } }
      message: { type: string }
  schema.MultimediaSourceConfig:
    type: object
    properties:
      headers: { type: object, additionalProperties: { type: string } }
      type: { type: string }
      url: { type: string }
  schema.NodeData:
    type: object
    properties:
      id: { type: string }
      lastSeen: { type: string }
      name: { type: string }
      serviceID: { type: string }
      tunnelAddress: { type: string }
  schema.P2PNodesResponse:
    type: object
    properties:
      federated_nodes: { type: array, items: { $ref: "#/definitions/schema.NodeData" } }
      llama_cpp_nodes: { type: array, items: { $ref: "#/definitions/schema.NodeData" } }
      mlx_nodes: { type: array, items: { $ref: "#/definitions/schema.NodeData" } }
  schema.SysInfoModel:
    type: object
    properties:
      backend: { type: string }
      id: { type: string }
  schema.SystemInformationResponse:
    type: object
    properties:
      backends: { type: array, items: { type: string } }
      loaded_models: { type: array, items: { $ref: "#/definitions/schema.SysInfoModel" } }
  schema.Task:
    type: object
    properties:
      created_at: { type: string }
      cron: { type: string }
      cron_parameters: { type: object, additionalProperties: { type: string } }
      description: { type: string }
      enabled: { type: boolean }
      id: { type: string }
      model: { type: string }
      multimedia_sources: { type: array, items: { $ref: "#/definitions/schema.MultimediaSourceConfig" } }
      name: { type: string }
      prompt: { type: string }
      updated_at: { type: string }
      webhooks: { type: array, items: { $ref: "#/definitions/schema.WebhookConfig" } }
  schema.WebhookConfig:
    type: object
    properties:
      headers: { type: object, additionalProperties: { type: string } }
      method: { type: string }
      payload_template: { type: string }
      url: { type: string }
