# Routes that LocalAI serves and its Swagger leaves out, in Swagger 2.0 form.

paths:
  /api/models/config-json/{name}:
    get:
      tags: [config]
      parameters:
        - &name { name: name, in: path, type: string, required: true }
      responses:
        "200":
          schema: &object { type: object, additionalProperties: true }

  /models/import:
    post:
      tags: [models]
      parameters:
        - name: request
          in: body
          required: true
          schema: { $ref: "#/definitions/undocumented.ModelConfig" }
      responses: &outcome
        "200":
          schema: { $ref: "#/definitions/undocumented.Outcome" }

  /models/import-uri:
    post:
      tags: [models]
      parameters:
        - name: request
          in: body
          required: true
          schema: { $ref: "#/definitions/undocumented.ImportRequest" }
      responses:
        "200":
          schema:
            type: object
            properties:
              uuid: { type: string }
              status: { type: string }
              estimated_size_bytes: { type: integer }
              estimated_size_display: { type: string }
              estimated_vram_bytes: { type: integer }
              estimated_vram_display: { type: string }

  /models/reload:
    post:
      tags: [models]
      responses: *outcome

  /api/models/variants/{id}:
    get:
      tags: [models]
      parameters:
        - &id { name: id, in: path, type: string, required: true }
      responses:
        "200":
          schema:
            type: object
            properties:
              variants: &objects { type: array, items: *object }
              auto_selected: { type: string }

  /api/models/estimate/{id}:
    get:
      tags: [models]
      parameters:
        - *id
        - { name: contexts, in: query, type: string }
      responses:
        "200":
          schema:
            type: object
            properties:
              sizeBytes: { type: integer }
              sizeDisplay: { type: string }
              estimates: *object
              modelMaxContext: { type: integer }

  /api/operations/{job_id}/cancel:
    post:
      tags: [models]
      parameters:
        - { name: job_id, in: path, type: string, required: true }
      responses: *outcome

  /api/operations/{job_id}/pause:
    post:
      tags: [models]
      parameters:
        - { name: job_id, in: path, type: string, required: true }
      responses: *outcome
  /api/agents:
    get:
      tags: [agent-jobs]
      responses:
        "200":
          schema:
            {
              type: object,
              properties: { agents: { type: array, items: { type: string } }, statuses: *object },
            }
  /swagger/doc.json:
    get:
      tags: [instructions]
      responses:
        "200":
          schema: { type: object, properties: { paths: *object, definitions: *object } }
  /api/nodes:
    get:
      tags: [Nodes]
      responses:
        "200":
          schema:
            type: array
            items:
              type: object
              additionalProperties: true
              properties:
                id: { type: string }
                name: { type: string }
                node_type: { type: string }
                address: { type: string }
                status: { type: string }
                total_vram: { type: integer }
                available_vram: { type: integer }
                total_ram: { type: integer }
                available_ram: { type: integer }
                gpu_vendor: { type: string }
                max_replicas_per_model: { type: integer }
                vram_budget: { type: string }
                last_heartbeat: { type: string }

  /api/nodes/scheduling:
    get:
      tags: [Nodes]
      responses:
        "200":
          schema: { type: array, items: { $ref: "#/definitions/undocumented.Scheduling" } }
    post:
      tags: [Nodes]
      parameters:
        - name: request
          in: body
          required: true
          schema: { $ref: "#/definitions/undocumented.SchedulingRequest" }
      responses: &scheduling
        "200":
          schema: { $ref: "#/definitions/undocumented.Scheduling" }

  /api/nodes/scheduling/{model_name}:
    get:
      tags: [Nodes]
      parameters:
        - &modelName { name: model_name, in: path, type: string, required: true }
      responses: *scheduling
    delete:
      tags: [Nodes]
      parameters:
        - *modelName
      responses:
        "204": {}

  /api/usage:
    get:
      tags: [monitoring]
      parameters:
        - &period { name: period, in: query, type: string, enum: [day, week, month, all] }
      responses: &usage
        "200":
          schema:
            type: object
            properties:
              usage: *objects
              totals: { type: object, additionalProperties: { type: integer } }
              viewer: &stringMap { type: object, additionalProperties: { type: string } }

  /api/usage/all:
    get:
      tags: [monitoring]
      parameters:
        - *period
        - &userId { name: user_id, in: query, type: string }
      responses: *usage

  /api/pii/events:
    get:
      tags: [pii]
      parameters:
        - &correlationId { name: correlation_id, in: query, type: string }
        - *userId
        - { name: pattern_id, in: query, type: string }
        - name: kind
          in: query
          type: string
          enum: [pii, proxy_connect, proxy_traffic, admission]
        - name: origin
          in: query
          type: string
          enum: [middleware, proxy, pii_analyze, pii_redact]
        - &limit { name: limit, in: query, type: integer, minimum: 1 }
      responses:
        "200":
          schema: { type: object, properties: { events: *objects } }

  /api/middleware/status:
    get:
      tags: [monitoring]
      responses:
        "200":
          schema:
            type: object
            properties: { pii: *object, router: *object, mitm: *object, admission: *object }

  /api/router/decisions:
    get:
      tags: [router]
      parameters:
        - *correlationId
        - *userId
        - { name: router_model, in: query, type: string }
        - *limit
      responses:
        "200":
          schema: { type: object, properties: { decisions: *objects } }

  /api/settings:
    post:
      tags: [branding]
      parameters:
        - name: request
          in: body
          required: true
          schema: { $ref: "#/definitions/undocumented.BrandingText" }
      responses: *outcome

  /api/resources:
    get:
      tags: [monitoring]
      responses:
        "200":
          schema:
            type: object
            properties:
              type: { type: string, enum: [gpu, ram] }
              available: { type: boolean }
              gpus: *objects
              ram: *object
              aggregate: *object
              storage_size: { type: integer }
              reclaimer_enabled: { type: boolean }
              reclaimer_threshold: { type: number }
              watchdog_interval: { type: string }

  /version:
    get:
      tags: [monitoring]
      responses:
        "200":
          schema: { type: object, properties: { version: { type: string } } }

  /api/features:
    get:
      tags: [monitoring]
      responses:
        "200":
          schema: { type: object, additionalProperties: { type: boolean } }

  /stores/set:
    post:
      tags: [stores]
      parameters:
        - name: request
          in: body
          required: true
          schema: { $ref: "#/definitions/undocumented.StoreEntries" }
      responses:
        "200": {}

  /stores/get:
    post:
      tags: [stores]
      parameters:
        - &storeKeys
          name: request
          in: body
          required: true
          schema: { $ref: "#/definitions/undocumented.StoreKeys" }
      responses:
        "200":
          schema:
            type: object
            properties:
              keys: &vectors { type: array, items: &numbers { type: array, items: { type: number } } }
              values: &strings { type: array, items: { type: string } }

  /stores/find:
    post:
      tags: [stores]
      parameters:
        - name: request
          in: body
          required: true
          schema: { $ref: "#/definitions/undocumented.StoreQuery" }
      responses:
        "200":
          schema:
            type: object
            properties: { keys: *vectors, values: *strings, similarities: *numbers }

  /stores/delete:
    post:
      tags: [stores]
      parameters:
        - *storeKeys
      responses:
        "200": {}

  /api/agents/collections:
    get:
      tags: [collections]
      parameters:
        - { name: all_users, in: query, type: boolean }
      responses:
        "200":
          schema:
            type: object
            properties: { collections: *strings, count: { type: integer }, user_groups: *object }
    post:
      tags: [collections]
      parameters:
        - name: request
          in: body
          required: true
          schema: { $ref: "#/definitions/undocumented.Collection" }
      responses:
        "201":
          schema:
            type: object
            properties: { status: { type: string }, name: { type: string } }

  /api/agents/collections/{name}/upload:
    post:
      tags: [collections]
      consumes: [multipart/form-data]
      parameters:
        - *name
        - { name: file, in: formData, type: file, required: true }
      responses:
        "200":
          schema:
            type: object
            properties:
              status: { type: string }
              filename: { type: string }
              key: { type: string }

  /api/agents/collections/{name}/entries:
    get:
      tags: [collections]
      parameters:
        - *name
      responses:
        "200":
          schema: { type: object, properties: { entries: *strings, count: { type: integer } } }

  /api/agents/collections/{name}/search:
    post:
      tags: [collections]
      parameters:
        - *name
        - name: request
          in: body
          required: true
          schema: { $ref: "#/definitions/undocumented.CollectionQuery" }
      responses:
        "200":
          schema: { type: object, properties: { results: *objects, count: { type: integer } } }

definitions:
  undocumented.Outcome:
    type: object
    properties:
      success: { type: boolean }
      message: { type: string }
      filename: { type: string }

  undocumented.ModelConfig:
    type: object
    required: [name]
    additionalProperties: true
    properties:
      name: { type: string }
      alias: { type: string }
      backend: { type: string }
      parameters: *object

  undocumented.ImportRequest:
    type: object
    required: [uri]
    properties:
      uri: { type: string }
      preferences: { $ref: "#/definitions/undocumented.ImportPreferences" }

  undocumented.ImportPreferences:
    type: object
    additionalProperties: true
    properties:
      backend: { type: string }
      name: { type: string }
      description: { type: string }
      quantizations: { type: string }
      mmproj_quantizations: { type: string }

  undocumented.SchedulingRequest:
    type: object
    required: [model_name]
    properties:
      model_name: { type: string }
      node_selector: *stringMap
      min_replicas: { type: integer, minimum: 0 }
      max_replicas: { type: integer, minimum: 0 }
      spread_all: { type: boolean }
      route_policy: { type: string, enum: [round_robin, prefix_cache, ""] }
      balance_abs_threshold: { type: integer, minimum: 0 }
      balance_rel_threshold: { type: number, minimum: 0 }
      min_prefix_match: { type: number, minimum: 0, maximum: 1 }

  undocumented.Scheduling:
    type: object
    properties:
      id: { type: string }
      model_name: { type: string }
      node_selector: { type: string }
      min_replicas: { type: integer }
      max_replicas: { type: integer }
      spread_all: { type: boolean }
      route_policy: { type: string }
      balance_abs_threshold: { type: integer }
      balance_rel_threshold: { type: number }
      min_prefix_match: { type: number }
      unsatisfiable_until: { type: string }
      unsatisfiable_ticks: { type: integer }
      created_at: { type: string }
      updated_at: { type: string }

  undocumented.BrandingText:
    type: object
    minProperties: 1
    properties:
      instance_name: { type: string }
      instance_tagline: { type: string }

  undocumented.StoreEntries:
    type: object
    required: [keys, values]
    properties:
      keys: &someVectors { type: array, items: *numbers, minItems: 1 }
      values: *strings
      store: { type: string }
      backend: { type: string }

  undocumented.StoreKeys:
    type: object
    required: [keys]
    properties:
      keys: *someVectors
      store: { type: string }
      backend: { type: string }

  undocumented.StoreQuery:
    type: object
    required: [key, topk]
    properties:
      key: *numbers
      topk: { type: integer, minimum: 1 }
      store: { type: string }
      backend: { type: string }

  undocumented.Collection:
    type: object
    required: [name]
    properties:
      name: { type: string }

  undocumented.CollectionQuery:
    type: object
    required: [query]
    properties:
      query: { type: string }
      max_results: { type: integer, minimum: 1 }
