# What a model reads about each argument. A hint under `definitions` serves every operation that
# takes the type, and one under `operations` wins over it. Keep hints short: each is paid for in
# context. Leave out the type, the enum values and the accepted file forms, which are added for you.

definitions:
  # Text

  schema.OpenAIRequest:
    model: &model Name from list_models
    backend: Engine to use in place of the model's own
    batch: Prompt tokens processed at a time
    clip_skip: Final text encoder layers to skip
    echo: Repeat the prompt before the output
    encoding_format: base64 packs each vector as little-endian float32
    file: Starting picture to transform
    files: Starting picture; only the first counts, and it replaces file
    frequency_penalty: Higher discourages tokens the more often they appeared
    function_call: "Old form of tool_choice: auto, none or {name}"
    functions: Old form of tools
    grammar: GBNF grammar that the output must follow
    grammar_json_functions: JSON schemas under oneOf or anyOf that the output must match
    ignore_eos: Write on past the end token; set max_tokens too
    instruction: How to change the text
    logit_bias: &logitBias Token id to bias, from -100 (ban) to 100 (force)
    logprobs: Return each token's log probability
    max_completion_tokens: Same as max_tokens, and wins over it
    max_tokens: &maxTokens Reply length limit
    messages: &messages Conversation so far
    metadata: &mcpMetadata mcp_servers (comma list) switches on the model's own MCP tools
    min_p: Drop tokens below this fraction of the likeliest one
    "n": How many answers; default 1
    n_keep: Prompt tokens to keep when the context overflows
    negative_prompt: Text to steer away from; few backends use it
    negative_prompt_scale: Strength of negative_prompt
    pooling: How token vectors combine into one; default from the model's config
    pooling_half_life_tokens: Distance at which a token's weight halves; decayed_mean only
    presence_penalty: Higher discourages any token already used
    prompt: Text to continue
    quality: Step count as digits; words such as hd do nothing
    reasoning_effort: none, minimal, low, medium or high
    ref_images: Reference pictures for editing models
    repeat_penalty: Above 1 discourages repetition
    response_format: Force JSON output
    rope_freq_base: RoPE base frequency; best left to the model
    rope_freq_scale: RoPE frequency scale; best left to the model
    seed: &seed Fix for repeatable output
    size: WIDTHxHEIGHT; default 512x512
    step: Diffusion steps; more is finer
    stop: &stop Texts that end the reply
    stream: &stream Report progress while generating
    stream_options: Applies only with stream
    temperature: &temperature Randomness; 0 is steadiest
    tool_choice: &toolChoice "Whether to call a tool; {type: function, name} forces one"
    tools: &tools Functions the model may ask for
    top_k: &topK Sample among this many likeliest tokens
    top_logprobs: Alternatives to list per token; needs logprobs
    top_p: &topP Probability mass sampled, 0 to 1
    typical_p: Typical sampling mass; 1 turns it off

  schema.Message:
    role: system, user, assistant or tool
    content: Message text
    name: Name of the speaker or answering tool
    function_call: Old form of tool_calls
    reasoning: The assistant's earlier thinking
    reasoning_content: Other spelling of reasoning
    tool_call_id: Id of the call that this tool message answers
    tool_calls: Calls that the assistant made in this turn

  schema.ToolCall:
    id: Id that the model gave the call
    index: Position among the turn's calls, from 0
    type: Always function
    function: What was called

  schema.FunctionCall:
    name: Function that was called
    arguments: Its arguments as JSON text

  schema.StreamOptions:
    include_usage: End the stream with token counts

  functions.Tool:
    type: Always function
    function: The function on offer

  functions.Function:
    name: &toolName Name to call it by
    description: &toolDescription What it does and when to use it
    parameters: &toolSchema JSON Schema of its arguments
    strict: Force a call that fits the schema, ruling out plain replies

  schema.AnthropicRequest:
    model: *model
    messages: *messages
    max_tokens: *maxTokens
    system: &system Standing instructions for the model
    metadata: *mcpMetadata
    stop_sequences: *stop
    stream: *stream
    temperature: *temperature
    thinking: Whether the reply includes the model's reasoning
    tool_choice: "Whether to call a tool; {type: tool, name} forces one"
    tools: *tools
    top_k: *topK
    top_p: *topP

  schema.AnthropicMessage:
    role: user or assistant
    content: Text, or text, image, tool_use and tool_result blocks

  schema.AnthropicThinkingParam:
    type: Whether to return thinking blocks
    budget_tokens: Thinking limit; only cloud-proxy models obey it

  schema.AnthropicTool:
    name: *toolName
    description: *toolDescription
    input_schema: *toolSchema

  schema.OpenResponsesRequest:
    model: *model
    input: Prompt text, or a list of {role, content} items
    instructions: *system
    allowed_tools: Names in tools that may be called this time
    background: Run as a job; always fails on LocalAI v4.9.0, so leave it out
    logit_bias: *logitBias
    max_output_tokens: *maxTokens
    metadata: Labels to keep; mcp_servers (comma list) picks the model's MCP servers
    previous_response_id: Stored response to continue; only its own turn is recalled
    store: Keep for get_response and follow-ups; default true
    stream: *stream
    temperature: *temperature
    tool_choice: *toolChoice
    tools: Functions on offer; without any, the model's own MCP tools run
    top_logprobs: Likeliest alternatives to list per token
    top_p: *topP

  schema.ORFunctionTool:
    type: Kind of tool
    name: *toolName
    description: *toolDescription
    parameters: *toolSchema
    strict: Accepted but not enforced

  schema.ModerationRequest:
    model: Text model that acts as judge, from list_models
    input: Text to check, or a list; none may be blank

  schema.JINARerankRequest:
    model: Reranker from list_models
    query: What the documents should be relevant to
    documents: Texts to rank
    top_n: How many of the best to return; default all

  schema.TokenizeRequest:
    model: Model whose tokenizer to use, from list_models
    content: Text to split into tokens

  schema.DetokenizeRequest:
    model: Model that made the tokens
    tokens: Token ids from tokenize

  schema.PIIAnalyzeRequest:
    text: Text to scan for personal data
    detectors: Detector models from get_middleware_status; give these or model
    model: Model whose PII policy applies when detectors is empty
    reveal: Add a short hash of each match; admins only

  schema.RouterDecideRequest:
    router: &router Router model from get_middleware_status
    input: Prompt to classify; no model answers it

  schema.RouterCorpusAddRequest:
    entries: Labelled example prompts; texts already there are skipped

  schema.RouterCorpusEntry:
    text: Example prompt
    labels: Labels from the router's policies, each once

  # Pictures, video and 3D

  schema.VideoRequest:
    model: *model
    prompt: What the video shows
    negative_prompt: &avoid What to leave out
    start_image: First frame
    end_image: Last frame
    audio: Sound that drives the motion
    width: In pixels
    height: In pixels
    num_frames: Length; seconds times fps
    fps: Frames per second
    seed: *seed
    cfg_scale: Higher follows the prompt more closely
    step: Diffusion steps; more is finer
    response_format: &delivery How LocalAI hands over the file; rarely needed
    params: &params Extra settings that the model's backend defines

  schema.Model3DRequest:
    model: *model
    image: Picture of one object
    quality: Mesh resolution
    background: Treatment of the picture's backdrop
    seed: Above 0 for repeatable output
    step: Shape sampling steps; default 12
    texture_steps: Texture sampling steps; default 12
    cfg_scale: Higher follows the picture more closely; default 7.5
    response_format: *delivery
    params: *params

  schema.DetectionRequest:
    model: Detection model from list_models
    image: Picture to search
    prompt: What to find, for models that take text
    points: Flat x, y, label triples; label 1 includes, 0 excludes
    boxes: Regions to segment, as flat x1, y1, x2, y2 groups
    threshold: Lowest confidence to report, 0 to 1

  schema.DepthRequest:
    model: Depth model from list_models
    image: Picture to measure
    include_depth: Per-pixel depth; with no include flag, all but points come back
    include_confidence: Per-pixel certainty, if the model gives it
    include_pose: Camera position and lens matrices
    include_sky: Per-pixel sky map, if the model gives it
    include_points: Coloured 3D point cloud; large
    points_conf_thresh: Drop cloud points below this confidence
    exports: Scene files to write into dst
    dst: Folder on the LocalAI server that receives exports

  # Audio

  schema.TTSRequest:
    model: *model
    input: &speech Text to speak
    voice: Speaker name or localai://voice-profiles/ID
    language: &language Code such as en
    instructions: Tone or speaking style
    speed: 1 is normal
    response_format: &audioFormat Default wav
    sample_rate: &sampleRate Resample the output to this many Hz
    stream: Produce audio piecewise; always WAV, never resampled
    backend: Engine to use if the model's config names none
    params: *params

  schema.ElevenLabsSoundGenerationRequest:
    model_id: *model
    text: Sound or music to make
    duration_seconds: Clip length
    caption: Song style; replaces text
    lyrics: Words to sing
    instrumental: No vocals
    bpm: Tempo in beats per minute
    keyscale: Musical key, such as C major
    timesignature: Beats per bar, such as 4
    language: Language code of the lyrics
    vocal_language: Same as language, which wins over it
    prompt_influence: Reaches the model as its sampling temperature
    do_sample: Sample at random, not greedily
    think: Let the model plan the piece first

  schema.VADRequest:
    model: Voice activity model from list_models
    audio: Mono 16 kHz samples between -1 and 1

  # Faces and speakers

  schema.FaceAnalyzeRequest:
    model: &faceModel Face model from list_models
    img: Photo with one or more faces
    actions: Traits to estimate, where the model can
    anti_spoofing: &liveness Also check for a printed or on-screen face

  schema.FaceEmbedRequest:
    model: *faceModel
    img: &face Photo of the face

  schema.FaceVerifyRequest:
    model: *faceModel
    img1: Photo of the first face
    img2: Photo of the second face
    threshold: &distance Largest distance that matches
    anti_spoofing: *liveness

  schema.FaceRegisterRequest:
    model: *faceModel
    img: *face
    name: &person Name to report on a match
    labels: &personLabels Notes to return with a match

  schema.FaceIdentifyRequest:
    model: Same model as in register_face
    img: *face
    top_k: &candidates Candidates to return; default 5
    threshold: Largest distance that matches; default 0.35

  schema.FaceForgetRequest:
    id: From register_face or identify_face

  schema.VoiceAnalyzeRequest:
    model: *model
    audio: &voice Recording of the speaker
    actions: Traits to estimate

  schema.VoiceEmbedRequest:
    model: &speakerModel Speaker model from list_models
    audio: *voice

  schema.VoiceVerifyRequest:
    model: *model
    audio1: First recording
    audio2: Second recording
    threshold: *distance
    anti_spoofing: Ask for a fake-voice check; no verdict is returned

  schema.VoiceRegisterRequest:
    model: *speakerModel
    audio: *voice
    name: *person
    labels: *personLabels

  schema.VoiceIdentifyRequest:
    model: Same model as in register_speaker
    audio: *voice
    top_k: *candidates
    threshold: Largest distance that matches; default 0.25

  schema.VoiceForgetRequest:
    id: From register_speaker or identify_speaker

  # Models and backends

  localai.GalleryModel:
    id: Name from list_installable_models, or gallery@name
    url: Address of a gallery-style model YAML; used only without id
    name: Name to install under; overwrites a config of that name
    variant: Build to install; default is the best fit for this machine
    overrides: Config keys to change, such as context_size
    files: Extra files to download

  gallery.File:
    uri: Where to download it from
    filename: Path to save under, inside the models folder
    sha256: Checksum to verify, in hex

  localai.GalleryBackend:
    id: Name from list_available_backends, or gallery@name
    force: Install again even if already present

  schema.ModelLoadRequest:
    model: *model

  schema.BackendMonitorRequest:
    model: &loadedModel Loaded model from get_system_info

  modeladmin.VRAMRequest:
    model: &installedModel Installed model from list_models
    context_size: In tokens; default is the model's setting, else 8192
    gpu_layers: Layers placed on the GPU; default all
    kv_quant_bits: Bits per KV cache value; default 16

  undocumented.ModelConfig:
    name: A name that no model has yet, without a slash
    alias: Installed model that this name should stand for
    backend: Engine from list_backends
    parameters: Weights file under model, and sampling defaults

  undocumented.ImportRequest:
    uri: Hugging Face repository or URL of the weights
    preferences: Choices to use in place of the detected ones

  undocumented.ImportPreferences:
    backend: Engine from list_known_backends; settles an ambiguous import
    name: Name to install under; default comes from the URI
    description: Note to keep with the model
    quantizations: Comma list of GGUF builds, best first, such as q4_k_m
    mmproj_quantizations: Comma list of vision projector builds, best first

  # Agent tasks

  schema.Task:
    name: Name for run_agent_task; keep it unique
    description: Note on what the task is for
    model: Installed model that has MCP servers configured
    prompt: What to do; {{.key}} inserts a run parameter
    enabled: A disabled task cannot run, by hand or on schedule
    cron: Schedule like 0 9 * * *
    cron_parameters: Prompt parameters for scheduled runs
    multimedia_sources: Media fetched afresh for each scheduled run
    webhooks: Addresses to notify when a run ends

  schema.MultimediaSourceConfig:
    type: What the address serves
    url: Address that LocalAI downloads
    headers: &headers HTTP headers to send, such as Authorization

  schema.WebhookConfig:
    url: Address that LocalAI calls
    method: HTTP method; default POST
    headers: *headers
    payload_template: Go template over .Job, .Task, .Result, .Error, .Status

  schema.JobExecutionRequest:
    task_id: &taskId From list_agent_tasks
    parameters: &promptValues Values for the {{.key}} slots in the task's prompt
    images: Pictures for the agent
    videos: Videos for the agent
    audios: Recordings for the agent
    files: Documents for the agent

  # Cluster and instance

  localai.UpdateMaxReplicasPerModelRequest:
    value: Most copies of one model that the node may run

  localai.UpdateVRAMBudgetRequest:
    value: Share such as 80% or size such as 12GB; empty clears it

  undocumented.SchedulingRequest:
    model_name: *installedModel
    node_selector: Labels a node must have; leaving it out clears them
    min_replicas: Copies to keep loaded; leaving it out resets to 0
    max_replicas: Most copies; 0 or left out means no limit
    spread_all: One copy on every matching node; excludes replica counts
    route_policy: How requests are shared among copies
    balance_abs_threshold: Extra requests tolerated on a cache-warm copy; 0 for default
    balance_rel_threshold: Load ratio tolerated on a cache-warm copy, from 1; 0 for default
    min_prefix_match: Share of a prompt that must be cached; 0 for default

  undocumented.BrandingText:
    instance_name: Title in the web UI; empty restores the default
    instance_tagline: Line under the title; empty restores the default

  # Vector stores and collections

  undocumented.StoreEntries:
    keys: Vectors of equal length; an existing one is overwritten
    values: One text per vector, in the same order
    store: &store Name of the store; omit for the shared default
    backend: &storeBackend Store engine; default local-store, which lives in memory only

  undocumented.StoreKeys:
    keys: The exact vectors that were stored
    store: *store
    backend: *storeBackend

  undocumented.StoreQuery:
    key: Vector to match, as long as the stored ones
    topk: How many nearest entries to return
    store: *store
    backend: *storeBackend

  undocumented.Collection:
    name: Name of the new collection

  undocumented.CollectionQuery:
    query: What to look for, in plain words
    max_results: Most passages to return

operations:
  # Text

  POST /v1/chat/completions:
    response_format.type: Kind of output
    response_format.json_schema: &jsonSchema "{name, schema}; needed for type json_schema"

  POST /v1/mcp/chat/completions:
    response_format.type: Kind of output
    response_format.json_schema: *jsonSchema
    model: Model that has MCP servers configured
    metadata: mcp_servers (comma list) narrows the servers used; default all

  POST /v1/completions:
    metadata: &templateValues Values for the model's prompt template
    response_format.type: Kind of output

  POST /v1/edits:
    input: Text to change, or a list
    metadata: *templateValues

  POST /v1/embeddings:
    model: Embedding model from list_models
    input: Text, or a list for one vector each
    messages: Conversation to embed as one vector, in place of input

  GET /v1/responses/{id}:
    id: &responseId From create_response
    stream: Replay its events; only if it was created with stream
    starting_after: Last event sequence number already seen

  POST /v1/responses/{id}/cancel:
    id: *responseId

  POST /api/router/{name}/corpus: &knnRouter
    name: Router model with the knn classifier, from get_middleware_status
  DELETE /api/router/{name}/corpus: *knnRouter
  GET /api/router/{name}/corpus/stats: *knnRouter

  GET /api/router/decisions:
    correlation_id: &correlationId Only those of the request with this X-Correlation-ID
    user_id: &userId Only this account's
    router_model: *router

  GET /api/pii/events:
    correlation_id: *correlationId
    user_id: *userId
    pattern_id: Only this detection, such as ner:EMAIL
    kind: Only this sort of event
    origin: Only events raised here

  # Pictures and 3D

  POST /v1/images/generations:
    prompt: What the picture shows; avoid |
    negative_prompt: *avoid
    "n": How many pictures
    response_format: *delivery

  POST /v1/images/inpainting:
    model: *model
    prompt: What to paint in
    image: Picture to change
    mask: White where to repaint
    steps: Diffusion steps; default 25

  POST /v1/images/upscale:
    model: Upscaling model from list_models
    image: Picture to enlarge
    scale: Enlargement factor; default 2

  POST /3d/remesh:
    model: *model
    mesh: GLB mesh
    detail: Smaller is finer; default 0.5

  # Audio

  POST /v1/text-to-speech/{voice-id}:
    voice-id: Model's own speaker name
    text: *speech
    model_id: *model
    language_code: *language

  POST /v1/audio/transcriptions:
    model: Speech recognition model from list_models
    file: Recording to transcribe
    language: Spoken language, such as en; default is to detect it
    translate: Write the transcript in English
    prompt: Names and terms to expect, to guide spelling
    diarize: Label speakers where the model can; default true
    response_format: json is text only; the default, verbose_json, adds timings
    temperature: *temperature
    timestamp_granularities: Units that get their own timings
    stream: Report progress; response_format is then ignored

  POST /v1/audio/diarization:
    model: Diarization model from list_models
    file: Recording of several speakers
    num_speakers: Exact speaker count, if known
    min_speakers: Fewest speakers to assume
    max_speakers: Most speakers to assume
    clustering_threshold: Higher merges similar voices when the count is unknown
    min_duration_on: Drop speech shorter than this many seconds
    min_duration_off: Bridge pauses shorter than this many seconds
    include_text: Add each turn's words; needs verbose_json
    response_format: Default json omits text and speaker totals

  POST /v1/audio/classification:
    model: Sound tagging model from list_models
    file: Recording to label
    top_k: Most labels to return
    threshold: Lowest score to report, 0 to 1

  POST /audio/transform: &transform
    model: Audio transform model from list_models
    audio: Recording to process
    reference: Second signal, such as the playback whose echo should go
    noise_gate: Silence quiet stretches of the output
    noise_gate_threshold_dbfs: Level below which the gate closes, such as -45
    response_format: *audioFormat
    sample_rate: *sampleRate
  POST /audio/transformations: *transform

  POST /api/voice-profiles:
    name: Label for the voice
    audio: 16-bit PCM WAV, 1-120 seconds
    transcript: Exact words spoken in audio
    consent_confirmed: Speaker agreed to cloning; required true
    description: Note about the voice
    language: *language

  DELETE /api/voice-profiles/{id}: &voiceProfile
    id: From list_voice_profiles
  GET /api/voice-profiles/{id}/audio: *voiceProfile

  # Models

  GET /v1/models: &modelList
    filter: Regular expression on names
    excludeConfigured: false adds configured models' weight files
  GET /v1/models/capabilities: *modelList

  POST /models/delete/{name}: &modelName
    name: *installedModel
  GET /api/models/config-json/{name}: *modelName

  PATCH /api/models/config-json/{name}:
    name: *installedModel
    body: Only the keys to change; see list_model_config_fields. Lists and maps are replaced whole

  PUT /api/models/{name}/{action}:
    name: *installedModel
    action: A disabled model is unloaded and refuses requests

  PUT /api/models/toggle-pinned/{name}/{action}:
    name: *installedModel
    action: A pinned model is never unloaded automatically

  GET /api/models/config-metadata:
    section: Group of fields; default all

  GET /api/models/config-metadata/autocomplete/{provider}:
    provider: Which installed names to list

  GET /api/models/{id}/load-status:
    id: Name of the model being loaded

  GET /api/models/variants/{id}:
    id: &galleryModel Name from list_installable_models

  GET /api/models/estimate/{id}:
    id: *galleryModel
    contexts: Comma list of context sizes in tokens; default 8192

  GET /models/jobs/{uuid}:
    uuid: Job id from install_model, delete_model or list_model_jobs

  POST /api/operations/{job_id}/cancel:
    job_id: From list_downloads

  POST /api/operations/{job_id}/pause:
    job_id: From list_downloads

  # Backends

  GET /backend/monitor:
    model: *loadedModel

  POST /backends/delete/{name}:
    name: Installed backend from list_backends

  POST /backends/upgrade/{name}:
    name: Backend from list_backend_upgrades

  GET /backends/jobs/{uuid}:
    uuid: Job id from install_backend or list_backend_jobs

  GET /api/backend-logs/{modelId}: &logs
    modelId: Name from list_backend_log_models
  POST /api/backend-logs/{modelId}/clear: *logs
  GET /ws/backend-logs/{modelId}: *logs

  # Agent tasks and jobs

  GET /api/agent/tasks:
    all_users: &allUsers Include other accounts'; admins only

  GET /api/agent/tasks/{id}: &task
    id: *taskId
  PUT /api/agent/tasks/{id}: *task
  DELETE /api/agent/tasks/{id}: *task

  POST /api/agent/tasks/{name}/execute:
    name: Task name, not id, from list_agent_tasks
    parameters: *promptValues

  GET /api/agent/jobs:
    task_id: Only runs of this task, from list_agent_tasks
    status: Only runs in this state
    all_users: *allUsers

  GET /api/agent/jobs/{id}: &job
    id: From run_agent_job or list_agent_jobs
  DELETE /api/agent/jobs/{id}: *job
  POST /api/agent/jobs/{id}/cancel: *job

  # Monitoring

  GET /tokenMetrics: &usage
    period: &period Time span; default month
  GET /v1/tokenMetrics: *usage
  GET /api/usage: *usage
  GET /api/usage/all:
    period: *period
    user_id: *userId

  GET /api/traces: &traces
    limit: Page size; default 20
    offset: Newest traces to skip
    full: Include the bodies; large
  GET /api/backend-traces: *traces

  GET /api/traces/{id}:
    id: From list_request_traces

  GET /api/backend-traces/{id}:
    id: From list_backend_traces

  GET /api/traces/summary:
    hours: How far back to look; default 24

  # Cluster and instance

  PUT /api/nodes/{id}/max-replicas-per-model: &node
    id: Node id from list_nodes
  DELETE /api/nodes/{id}/max-replicas-per-model: *node
  PUT /api/nodes/{id}/vram-budget: *node
  DELETE /api/nodes/{id}/vram-budget: *node

  GET /api/nodes/scheduling/{model_name}: &scheduled
    model_name: Name from list_scheduling
  DELETE /api/nodes/scheduling/{model_name}: *scheduled

  GET /branding/asset/{kind}: &asset
    kind: &assetKind Which picture of the web UI
  DELETE /api/branding/asset/{kind}: *asset
  POST /api/branding/asset/{kind}:
    kind: *assetKind
    file: PNG, JPEG, SVG, WebP or ICO picture up to 5 MiB

  GET /api/instructions/{name}:
    name: From list_instruction_guides
    format: json gives the guide's OpenAPI excerpt

  # Collections

  GET /api/agents/collections:
    all_users: *allUsers

  GET /api/agents/collections/{name}/entries: &collection
    name: &collectionName An existing collection
  POST /api/agents/collections/{name}/search: *collection
  POST /api/agents/collections/{name}/upload:
    name: *collectionName
    file: Document to index
