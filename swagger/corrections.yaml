# Where LocalAI's handlers and its Swagger disagree, the handlers win. Entries name a route as the
# Swagger spells it. Definitions are corrected before operations.

# Routes that are documented but not served

- operations: ["PUT /api/models/{name}/{action}"]
  reason: The switch is mounted under /models/toggle-state and knows two actions.
  served_at: /models/toggle-state/{name}/{action}
  parameters:
    action: { enum: [enable, disable] }

- operations: ["PUT /api/models/toggle-pinned/{name}/{action}"]
  reason: Pinning is mounted without the /api prefix and knows two actions.
  served_at: /models/toggle-pinned/{name}/{action}
  parameters:
    action: { enum: [pin, unpin] }

- operations: ["GET /backends/jobs"]
  reason: No such route exists, but model and backend jobs share the one list at /models/jobs.
  served_at: /models/jobs

- operations: ["GET /tokenMetrics", "GET /v1/tokenMetrics"]
  reason: Neither route exists, and the token counts that LocalAI keeps are in its usage report.
  served_at: /api/usage
  parameters:
    period: { in: query, type: string, enum: [day, week, month, all] }
  response:
    type: object
    properties:
      usage: &objects { type: array, items: &object { type: object, additionalProperties: true } }
      totals: { type: object, additionalProperties: { type: integer } }
      viewer: &stringMap { type: object, additionalProperties: { type: string } }

# The request type that chat, completions, edits, embeddings and images share

- definition: schema.OpenAIRequest
  reason: None of the operations that take this type needs a file.
  required: []

- definition: schema.OpenAIRequest
  reason: These fields have no type, or one that the decoder rejects.
  fields:
    prompt: &textOrTexts
      anyOf: [{ type: string }, &texts { type: array, items: { type: string }, minItems: 1 }]
    input:
      anyOf:
        - { type: string }
        - *texts
        - { type: array, items: { type: array, items: { type: integer } }, minItems: 1 }
    stop:
      anyOf: [{ type: array, items: { type: string } }, { type: string }]
    tool_choice: &toolChoice
      anyOf: [{ type: string, enum: [auto, none, required] }, *object]
    function_call: &textOrObject
      anyOf: [{ type: string }, *object]
    response_format:
      anyOf: [*object, { type: string }]
    grammar_json_functions: *object
    logprobs: { type: boolean }

- definition: schema.OpenAIRequest
  reason: Values outside these ranges fail, yield nothing or fall back to the default without a word.
  fields:
    "n": { minimum: 1 }
    step: { minimum: 1 }
    encoding_format: { enum: [float, base64] }
    pooling: { enum: [backend, mean, last, decayed_mean] }
    pooling_half_life_tokens: { minimum: 0 }

- definition: schema.Message
  reason: Content is text or parts and may be absent beside tool calls, and reasoning has a second spelling.
  required: [role]
  fields:
    content: &textOrParts
      anyOf: [{ type: string }, *objects]
    function_call: { $ref: "#/definitions/schema.FunctionCall" }
    reasoning_content: { type: string }

- definition: functions.Tool
  reason: The function is all that LocalAI takes from a tool.
  required: [function]

- definition: functions.Function
  reason: A model calls a function by its name.
  required: [name]

- operations:
    - POST /v1/chat/completions
    - POST /v1/mcp/chat/completions
    - POST /v1/completions
    - POST /v1/edits
  reason: Text generation has no use for the image and embedding fields, and six others do nothing anywhere.
  ignores:
    - clip_skip
    - file
    - files
    - quality
    - ref_images
    - size
    - step
    - encoding_format
    - pooling
    - pooling_half_life_tokens
    - language
    - model_base_name
    - repeat_last_n
    - tfz
    - tokenizer
    - translate

- operations: ["POST /v1/chat/completions", "POST /v1/mcp/chat/completions"]
  reason: Chat works from messages alone and takes its output format as an object.
  ignores: [prompt, input, instruction]
  requires: [messages]
  fields:
    messages: { minItems: 1 }
    response_format:
      type: object
      required: [type]
      properties:
        type: { type: string, enum: [text, json_object, json_schema] }
        json_schema: *object

- operations: ["POST /v1/completions", "POST /v1/edits"]
  reason: Conversations and tool calls belong to chat.
  ignores: [messages, tools, tool_choice, functions, function_call, grammar_json_functions]

- operations: ["POST /v1/completions"]
  reason: A completion continues the prompt and can be held to JSON, though not to a schema.
  ignores: [input, instruction]
  requires: [prompt]
  fields:
    response_format:
      type: object
      required: [type]
      properties:
        type: { type: string, enum: [text, json_object] }

- operations: ["POST /v1/edits"]
  reason: An edit applies the instruction to each input text and answers in one piece.
  ignores: [prompt, response_format, stream, stream_options]
  requires: [input, instruction]
  fields:
    input: *textOrTexts

- operations: ["POST /v1/embeddings"]
  reason: Embedding takes either input or messages, and samples nothing.
  reads: [model, input, messages, encoding_format, pooling, pooling_half_life_tokens, backend]

- operations: ["POST /v1/images/generations"]
  reason: Only these fields shape an image, with negative_prompt travelling inside the prompt.
  reads:
    - model
    - prompt
    - negative_prompt
    - size
    - "n"
    - step
    - seed
    - response_format
    - file
    - files
    - ref_images
    - clip_skip
    - quality
    - backend
  requires: [prompt]
  fields:
    response_format: { type: string, enum: &deliveries [url, b64_json] }

# Other text operations

- definition: schema.AnthropicRequest
  reason: The handler refuses a missing token limit, and two fields take more shapes than declared.
  required: [messages, max_tokens]
  fields:
    messages: { minItems: 1 }
    max_tokens: { minimum: 1 }
    system: *textOrParts
    tool_choice:
      anyOf: [{ type: string, enum: [auto, any, none] }, *object]

- definition: schema.AnthropicMessage
  reason: A turn has a speaker and either text or blocks.
  required: [role, content]
  fields:
    content: *textOrParts

- definition: schema.AnthropicTool
  reason: A model calls a tool by its name.
  required: [name]

- definition: schema.AnthropicThinkingParam
  reason: Any word but enabled silently leaves thinking out of the answer.
  required: [type]
  fields:
    type: { enum: [enabled, disabled] }

- definition: schema.OpenResponsesRequest
  reason: The input is mandatory, and three fields have no type.
  required: [input]
  fields:
    input: *textOrParts
    tool_choice: *toolChoice
    text_format: *object

- definition: schema.ORFunctionTool
  reason: A tool of any other type is dropped without a word.
  required: [type, name]
  fields:
    type: { enum: [function] }

- operations: ["POST /v1/responses"]
  reason: These are at most repeated in the answer and never reach the model.
  ignores:
    - frequency_penalty
    - include
    - max_tool_calls
    - parallel_tool_calls
    - presence_penalty
    - reasoning
    - service_tier
    - text_format
    - truncation

- operations: ["GET /v1/responses/{id}"]
  reason: The stream parameter is a switch that only the word true turns on.
  parameters:
    stream: { type: boolean }

- definition: schema.ModerationRequest
  reason: There must be something to judge, and one text needs no list.
  required: [input]
  fields:
    input: *textOrTexts

- operations: ["POST /v1/rerank"]
  reason: Ranking needs a query and documents, refuses a top_n of zero and keeps the model's own backend.
  ignores: [backend]
  requires: [query, documents]
  fields:
    documents: { minItems: 1 }
    top_n: { minimum: 1 }

- operations: ["POST /v1/tokenize"]
  reason: There is nothing to split without content.
  requires: [content]

- operations: ["POST /v1/detokenize"]
  reason: There is nothing to join without tokens.
  requires: [tokens]

- operations: ["POST /api/pii/analyze", "POST /api/pii/redact"]
  reason: There is nothing to scan without text.
  requires: [text]

- operations: ["POST /api/router/decide"]
  reason: A decision needs a router and a prompt.
  requires: [router, input]

- operations: ["POST /api/router/{name}/corpus"]
  reason: An empty batch is refused.
  requires: [entries]
  fields:
    entries: { minItems: 1 }

- definition: schema.RouterCorpusEntry
  reason: An example is refused unless it has both text and a label.
  required: [text, labels]
  fields:
    labels: { minItems: 1 }

# Images, video and 3D

- operations: ["POST /v1/images/upscale"]
  reason: Every other factor is refused.
  parameters:
    scale: { enum: [2, 4] }

- operations: ["POST /video"]
  reason: Length, size and first frame come from other fields, and an unknown format means url.
  ignores: [seconds, size, input_reference]
  fields:
    response_format: { enum: *deliveries }

- operations: ["POST /3d/generations"]
  reason: A mesh is always made from a picture, and three fields are closed lists.
  requires: [image]
  fields:
    quality: { enum: [auto, coarse, "512", "1024"] }
    background: { enum: [auto, keep, black, white] }
    response_format: { enum: *deliveries }

- operations: ["POST /3d/remesh"]
  reason: Detail outside this range is refused.
  parameters:
    detail: { minimum: 0.35, maximum: 2.5 }

- operations: ["POST /v1/detection", "POST /v1/depth"]
  reason: A request without a picture is refused.
  requires: [image]

- definition: schema.DepthRequest
  reason: Two export formats exist.
  fields:
    exports: { type: array, items: { type: string, enum: [glb, colmap] } }

# Audio

- operations:
    - POST /3d/remesh
    - POST /audio/transform
    - POST /audio/transformations
    - POST /v1/audio/classification
    - POST /v1/audio/diarization
    - POST /v1/audio/transcriptions
    - POST /v1/images/inpainting
  reason: A call without a model is given one.
  parameters:
    model: { required: false }

- operations: ["POST /v1/images/inpainting"]
  reason: A call with a region is given a mask.
  parameters:
    mask: { required: false }

- operations: ["POST /tts", "POST /v1/audio/speech"]
  reason: Speech needs text, the speed is bounded, and an unknown format comes back as WAV.
  requires: [input]
  fields:
    response_format: { enum: &audioFormats [wav, mp3, aac, flac, opus] }
    speed: { minimum: 0.25, maximum: 4 }
    sample_rate: { minimum: 0 }

- operations: ["POST /v1/text-to-speech/{voice-id}"]
  reason: The handler decodes an ElevenLabs body, which shares no field with the documented one.
  parameters:
    request:
      schema:
        type: object
        required: [text]
        properties:
          text: { type: string }
          model_id: { type: string }
          language_code: { type: string }

- operations: ["POST /v1/audio/transcriptions"]
  reason: Five form fields are missing, granularities go one to a field, and the answer has structure.
  parameters:
    language: { in: formData, type: string }
    translate: { in: formData, type: boolean }
    prompt: { in: formData, type: string }
    diarize: { in: formData, type: boolean }
    response_format: { in: formData, type: string, enum: [json, verbose_json, txt, srt, vtt, lrc] }
    timestamp_granularities:
      items: { type: string, enum: [word, segment] }
      collectionFormat: multi
  response:
    anyOf:
      - type: object
        properties:
          text: { type: string }
          language: { type: string }
          duration: { type: number }
          segments: *objects
          words: *objects
      - { type: string }

- operations: ["POST /v1/audio/diarization"]
  reason: The language never leaves the form, and an unknown format fails after the work is done.
  parameters:
    language: null
    response_format: { enum: [json, verbose_json, rttm] }
  response:
    anyOf: [{ $ref: "#/definitions/schema.DiarizationResult" }, { type: string }]

- operations: ["POST /audio/transform", "POST /audio/transformations"]
  reason: The noise gate is missing, the rate is bounded, and an unknown format comes back as WAV.
  parameters:
    noise_gate: { in: formData, type: boolean }
    noise_gate_threshold_dbfs: { in: formData, type: number }
    sample_rate: { minimum: 8000, maximum: 192000 }
    response_format: { enum: *audioFormats }

- operations: ["POST /vad"]
  reason: There is nothing to search without samples.
  requires: [audio]

# Faces and speakers

- operations:
    - POST /v1/face/analyze
    - POST /v1/face/embed
    - POST /v1/face/identify
    - POST /v1/face/register
  reason: A request without a photo is refused.
  requires: [img]

- operations:
    - POST /v1/voice/analyze
    - POST /v1/voice/embed
    - POST /v1/voice/identify
    - POST /v1/voice/register
  reason: A request without a recording is refused.
  requires: [audio]

- operations: ["POST /v1/face/verify"]
  reason: A comparison needs both photos.
  requires: [img1, img2]

- operations: ["POST /v1/voice/verify"]
  reason: A comparison needs both recordings.
  requires: [audio1, audio2]

- operations: ["POST /v1/face/register", "POST /v1/voice/register"]
  reason: A person is enrolled under a name, always in the server's one registry.
  ignores: [store]
  requires: [name]

- operations: ["POST /v1/face/identify", "POST /v1/voice/identify"]
  reason: The search always runs in the server's one registry and returns at least one candidate.
  ignores: [store]
  fields:
    top_k: { minimum: 1 }

- operations: ["POST /v1/face/forget", "POST /v1/voice/forget"]
  reason: Forgetting goes by id and loads no model.
  reads: [id]
  requires: [id]

- definition: schema.FaceAnalyzeRequest
  reason: Four traits can be asked of a face.
  fields:
    actions: { type: array, items: { type: string, enum: [age, gender, emotion, race] } }

- definition: schema.VoiceAnalyzeRequest
  reason: Three traits can be asked of a voice.
  fields:
    actions: { type: array, items: { type: string, enum: [age, gender, emotion] } }

# Models and backends

- operations: ["GET /v1/models", "GET /v1/models/capabilities"]
  reason: Both lists take two query parameters that are not declared.
  parameters:
    filter: { in: query, type: string }
    excludeConfigured: { in: query, type: boolean }

- operations: ["POST /models/apply"]
  reason: The installer takes everything else, config_file included, from the gallery entry.
  reads: [id, url, name, variant, overrides, files]

- definition: gallery.File
  reason: A download needs a source and a name to be saved under.
  required: [filename, uri]

- operations: ["GET /models/jobs/{uuid}", "GET /backends/jobs/{uuid}"]
  reason: The path names a parameter that is not declared.
  parameters:
    uuid: { in: path, type: string, required: true }

- operations: ["POST /backends/apply"]
  reason: Without an id a job is queued that can only fail.
  requires: [id]

- operations: ["GET /backends"]
  reason: The list describes what is on disk, not gallery entries.
  response:
    type: array
    items:
      type: object
      properties:
        Name: { type: string }
        RunFile: { type: string }
        IsMeta: { type: boolean }
        IsSystem: { type: boolean }
        Metadata: *stringMap
        upgrade_available: { type: boolean }
        available_version: { type: string }
        nodes: *objects

- operations: ["POST /backend/load", "POST /backend/shutdown", "POST /api/models/vram-estimate"]
  reason: These pick no default model.
  requires: [model]

- operations: ["POST /backend/shutdown"]
  reason: The answer is not declared.
  response:
    type: object
    properties:
      message: { type: string }

- definition: modeladmin.VRAMRequest
  reason: A negative context size cannot be decoded, and a cache below 8 bits is counted as 32.
  fields:
    context_size: { minimum: 0 }
    kv_quant_bits: { minimum: 8 }

- definition: modeladmin.VRAMResponse
  reason: A model without weight files gets a message in place of an estimate.
  fields:
    message: { type: string }

- operations: ["PATCH /api/models/config-json/{name}"]
  reason: The patch itself is not declared, and an empty one is refused.
  parameters:
    body:
      in: body
      required: true
      schema: { type: object, additionalProperties: true, minProperties: 1 }
  response:
    type: object
    properties:
      success: { type: boolean }
      message: { type: string }

- operations: ["GET /api/models/config-metadata"]
  reason: The sections are a closed list, and a single one comes back as an array of fields.
  parameters:
    section:
      enum:
        - all
        - general
        - alias
        - llm
        - parameters
        - templates
        - functions
        - reasoning
        - diffusers
        - tts
        - pipeline
        - grpc
        - agent
        - mcp
        - router
        - proxy
        - mitm
        - pii
        - other
  response:
    anyOf: [*object, *objects]

- operations: ["GET /api/models/config-metadata/autocomplete/{provider}"]
  reason: Any other capability after the colon silently lists every model.
  parameters:
    provider:
      enum:
        - backends
        - models
        - models:chat
        - models:tts
        - models:transcript
        - models:vad
        - models:score
        - models:token_classify
  response:
    type: object
    properties:
      values: { type: array, items: { type: string } }

# Agent tasks and jobs

- operations: ["POST /api/agent/tasks", "PUT /api/agent/tasks/{id}"]
  reason: The server sets the id and both dates itself.
  ignores: [id, created_at, updated_at]

- operations: ["POST /api/agent/tasks"]
  reason: A new task needs these three, and starts enabled whatever is sent.
  ignores: [enabled]
  requires: [name, model, prompt]

- definition: schema.WebhookConfig
  reason: A webhook needs somewhere to go.
  required: [url]

- definition: schema.MultimediaSourceConfig
  reason: A source of any other type is fetched and then thrown away.
  required: [type, url]
  fields:
    type: { enum: [image, video, audio, file] }

- operations: ["POST /api/agent/tasks/{name}/execute"]
  reason: A single value that is not text makes the handler discard them all.
  parameters:
    parameters: { schema: *stringMap }

- operations: ["POST /api/agent/jobs/execute"]
  reason: A job is a run of a task.
  requires: [task_id]

- operations: ["GET /api/agent/tasks"]
  reason: all_users is a switch, and wraps the list once other users have tasks.
  parameters:
    all_users: { type: boolean }
  response:
    anyOf:
      - &tasks { type: array, items: { $ref: "#/definitions/schema.Task" } }
      - { type: object, properties: { tasks: *tasks, user_groups: *object } }

- operations: ["GET /api/agent/jobs"]
  reason: An unknown status matches nothing, and the all_users switch wraps the list once other users have jobs.
  parameters:
    status: { enum: [pending, running, completed, failed, cancelled] }
    limit: { minimum: 0 }
    all_users: { type: boolean }
  response:
    anyOf:
      - &jobs { type: array, items: { $ref: "#/definitions/schema.Job" } }
      - { type: object, properties: { jobs: *jobs, user_groups: *object } }

# Monitoring, cluster and instance

- operations: ["GET /api/traces", "GET /api/backend-traces"]
  reason: Paging values out of range are silently replaced, and a page is an array.
  parameters:
    limit: { minimum: 0, maximum: 1000 }
    offset: { minimum: 0 }
  response: *objects

- operations: ["GET /api/traces/summary"]
  reason: The window is silently cut to one week.
  parameters:
    hours: { minimum: 1, maximum: 168 }

- operations: ["GET /api/p2p"]
  reason: The answer is a single object that holds the three node lists.
  response: { $ref: "#/definitions/schema.P2PNodesResponse" }

- operations: ["PUT /api/nodes/{id}/max-replicas-per-model"]
  reason: A limit below one is refused.
  requires: [value]
  fields:
    value: { minimum: 1 }

- operations: ["PUT /api/nodes/{id}/vram-budget"]
  reason: Leaving the value out would clear the budget.
  requires: [value]

- operations:
    - GET /branding/asset/{kind}
    - POST /api/branding/asset/{kind}
    - DELETE /api/branding/asset/{kind}
  reason: An instance has three pictures.
  parameters:
    kind: { enum: [logo, logo_horizontal, favicon] }

- operations: ["GET /api/instructions/{name}"]
  reason: A guide is Markdown text unless JSON is asked for.
  parameters:
    format: { enum: [markdown, json] }
  response:
    anyOf: [{ type: string }, { $ref: "#/definitions/localai.APIInstructionResponse" }]

# Types found only in answers

- definition: schema.Item
  reason: The vector of an embedding is missing from the type.
  fields:
    embedding:
      anyOf: [{ type: array, items: { type: number } }, { type: string }]

- definition: galleryop.OpStatus
  reason: A failed job says why in a field that the type lacks.
  fields:
    error: { type: string }

- definition: schema.NodeData
  reason: The keys go out capitalised.
  fields:
    id: null
    name: null
    lastSeen: null
    serviceID: null
    tunnelAddress: null
    ID: { type: string }
    Name: { type: string }
    LastSeen: { type: string }
    ServiceID: { type: string }
    TunnelAddress: { type: string }

- definition: schema.AnthropicContentBlock
  reason: The content of a block has no type.
  fields:
    content: *textOrParts

- definition: schema.ORItemField
  reason: The content and output of an item have no type.
  fields:
    content: *textOrParts
    output: *textOrParts

- definition: schema.ORResponseResource
  reason: The repeated tool choice has no type.
  fields:
    tool_choice: *textOrObject

- definition: schema.APIError
  reason: The code is either an HTTP status or a word.
  fields:
    code:
      anyOf: [{ type: integer }, { type: string }]

- definition: localai.ModelResponse
  reason: The returned config has no type.
  fields:
    config: *object
