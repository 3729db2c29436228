// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.

export type ConfigGallery = {
  mirrors?: string[] | null;
  name?: string;
  url?: string;
  verification?: ConfigGalleryVerification | null;
};

export type ConfigGalleryVerification = {
  identity?: string;
  identity_regex?: string;
  issuer?: string;
  issuer_regex?: string;
  not_before?: string;
};

export type GalleryFile = {
  filename?: string;
  sha256?: string;
  uri?: string;
};

export type GalleryGalleryBackend = {
  alias?: string;
  backend?: string;
  capabilities?: Record<string, string> | null;
  description?: string;
  files?: GalleryFile[] | null;
  gallery?: ConfigGallery | null;
  icon?: string;
  installed?: boolean;
  license?: string;
  mirrors?: string[] | null;
  name?: string;
  sha256?: string;
  size?: string;
  tags?: string[] | null;
  uri?: string;
  url?: string;
  urls?: string[] | null;
  version?: string;
};

export type GalleryMetadata = {
  backend?: string;
  description?: string;
  files?: GalleryFile[] | null;
  gallery?: ConfigGallery | null;
  icon?: string;
  installed?: boolean;
  license?: string;
  name?: string;
  size?: string;
  tags?: string[] | null;
  url?: string;
  urls?: string[] | null;
};

export type GalleryNodeDriftInfo = {
  digest?: string;
  node_id?: string;
  node_name?: string;
  version?: string;
};

export type GalleryUpgradeInfo = {
  available_digest?: string;
  available_version?: string;
  backend_name?: string;
  installed_digest?: string;
  installed_version?: string;
  node_drift?: GalleryNodeDriftInfo[] | null;
};

export type GalleryopNodeProgress = {
  current?: string;
  error?: string;
  file_name?: string;
  node_id?: string;
  node_name?: string;
  percentage?: number;
  phase?: string;
  status?: string;
  total?: string;
};

export type GalleryopOpStatus = {
  cancellable?: boolean;
  cancelled?: boolean;
  current_bytes?: number;
  deletion?: boolean;
  downloaded_size?: string;
  file_name?: string;
  file_size?: string;
  gallery_element_name?: string;
  message?: string;
  nodes?: GalleryopNodeProgress[] | null;
  phase?: string;
  processed?: boolean;
  progress?: number;
  total_bytes?: number;
  error?: string;
};

export type LocalaiAPIInstructionResponse = {
  description?: string;
  name?: string;
  swagger_fragment?: Record<string, unknown> | null;
  tags?: string[] | null;
};

export type LocalaiAliasInfo = {
  name?: string;
  target?: string;
};

export type LocalaiBrandingResponse = {
  favicon_url?: string;
  instance_name?: string;
  instance_tagline?: string;
  logo_horizontal_url?: string;
  logo_url?: string;
};

export type LocalaiModelResponse = {
  config?: Record<string, unknown> | null;
  details?: string[] | null;
  error?: string;
  filename?: string;
  message?: string;
  success?: boolean;
};

export type LocalaiVoiceProfileListResponse = {
  data?: VoiceprofileProfile[] | null;
};

export type MiddlewareTraceBucket = {
  count?: number;
  errors?: number;
  start?: string;
};

export type MiddlewareTraceSummary = {
  buckets?: MiddlewareTraceBucket[] | null;
  errors?: number;
  p95_ms?: number;
  total?: number;
  window_hours?: number;
};

export type ModelBackendLogLine = {
  stream?: string;
  text?: string;
  timestamp?: string;
};

export type ModeladminVRAMResponse = {
  context_length?: number;
  context_note?: string;
  model_max_context?: number;
  size_bytes?: number;
  size_display?: string;
  vram_bytes?: number;
  vram_display?: string;
  message?: string;
};

export type NodesNodeModel = {
  address?: string;
  backend_type?: string;
  created_at?: string;
  id?: string;
  in_flight?: number;
  last_used?: string;
  loading_by?: string;
  model_name?: string;
  node_id?: string;
  replica_index?: number;
  state?: string;
  updated_at?: string;
};

export type ProtoMemoryUsageData = {
  breakdown?: Record<string, number> | null;
  total?: number;
};

export type ProtoStatusResponse = {
  memory?: ProtoMemoryUsageData | null;
  state?: ProtoStatusResponseState | null;
};

export type ProtoStatusResponseState = 0 | 1 | 2 | -1;

export type ProtoVADResponse = {
  segments?: ProtoVADSegment[] | null;
};

export type ProtoVADSegment = {
  end?: number;
  start?: number;
};

export type SchemaAnthropicContentBlock = {
  content?: string | Record<string, unknown>[];
  id?: string;
  input?: Record<string, unknown> | null;
  is_error?: boolean;
  name?: string;
  signature?: string;
  source?: SchemaAnthropicImageSource | null;
  text?: string;
  thinking?: string;
  tool_use_id?: string;
  type?: string;
};

export type SchemaAnthropicImageSource = {
  data?: string;
  media_type?: string;
  type?: string;
};

export type SchemaAnthropicResponse = {
  content?: SchemaAnthropicContentBlock[] | null;
  id?: string;
  model?: string;
  role?: string;
  stop_reason?: string;
  stop_sequence?: string;
  type?: string;
  usage?: SchemaAnthropicUsage | null;
};

export type SchemaAnthropicUsage = {
  input_tokens?: number;
  output_tokens?: number;
};

export type SchemaBackendResponse = {
  id?: string;
  status_url?: string;
};

export type SchemaChoice = {
  delta?: SchemaMessage | null;
  finish_reason?: string;
  index?: number;
  logprobs?: SchemaLogprobs | null;
  message?: SchemaMessage | null;
  text?: string;
};

export type SchemaCompressionMetadata = {
  compressed_tokens?: number;
  compressor?: string;
  dropped_turns?: number;
  original_tokens?: number;
  overflow_recoveries?: number;
  summary_tokens?: number;
};

export type SchemaDepthResponse = {
  confidence?: number[] | null;
  depth?: number[] | null;
  export_paths?: string[] | null;
  extrinsics?: number[] | null;
  height?: number;
  intrinsics?: number[] | null;
  is_metric?: boolean;
  num_points?: number;
  point_colors?: string;
  points?: number[] | null;
  sky?: number[] | null;
  width?: number;
};

export type SchemaDetection = {
  class_name?: string;
  confidence?: number;
  height?: number;
  mask?: string;
  width?: number;
  x?: number;
  y?: number;
};

export type SchemaDetectionResponse = {
  detections?: SchemaDetection[] | null;
};

export type SchemaDetokenizeResponse = {
  content?: string;
};

export type SchemaDiarizationResult = {
  duration?: number;
  language?: string;
  num_speakers?: number;
  segments?: SchemaDiarizationSegment[] | null;
  speakers?: SchemaDiarizationSpeaker[] | null;
  task?: string;
};

export type SchemaDiarizationSegment = {
  end?: number;
  id?: number;
  label?: string;
  speaker?: string;
  start?: number;
  text?: string;
};

export type SchemaDiarizationSpeaker = {
  id?: string;
  label?: string;
  segment_count?: number;
  total_speech_duration?: number;
};

export type SchemaFaceAnalysis = {
  age?: number;
  antispoof_score?: number;
  dominant_emotion?: string;
  dominant_gender?: string;
  dominant_race?: string;
  emotion?: Record<string, number> | null;
  face_confidence?: number;
  gender?: Record<string, number> | null;
  is_real?: boolean;
  race?: Record<string, number> | null;
  region?: SchemaFacialArea | null;
};

export type SchemaFaceAnalyzeResponse = {
  faces?: SchemaFaceAnalysis[] | null;
};

export type SchemaFaceEmbedResponse = {
  dim?: number;
  embedding?: number[] | null;
  model?: string;
};

export type SchemaFaceIdentifyMatch = {
  confidence?: number;
  distance?: number;
  id?: string;
  labels?: Record<string, string> | null;
  match?: boolean;
  name?: string;
};

export type SchemaFaceIdentifyResponse = {
  matches?: SchemaFaceIdentifyMatch[] | null;
};

export type SchemaFaceRegisterResponse = {
  id?: string;
  name?: string;
  registered_at?: string;
};

export type SchemaFaceVerifyResponse = {
  confidence?: number;
  distance?: number;
  img1_antispoof_score?: number;
  img1_area?: SchemaFacialArea | null;
  img1_is_real?: boolean;
  img2_antispoof_score?: number;
  img2_area?: SchemaFacialArea | null;
  img2_is_real?: boolean;
  model?: string;
  processing_time_ms?: number;
  threshold?: number;
  verified?: boolean;
};

export type SchemaFacialArea = {
  h?: number;
  w?: number;
  x?: number;
  y?: number;
};

export type SchemaFunctionCall = {
  arguments?: string;
  name?: string;
};

export type SchemaGalleryResponse = {
  estimated_size_bytes?: number;
  estimated_size_display?: string;
  estimated_vram_bytes?: number;
  estimated_vram_display?: string;
  status?: string;
  uuid?: string;
};

export type SchemaInputTokensDetails = {
  image_tokens?: number;
  text_tokens?: number;
};

export type SchemaItem = {
  b64_json?: string;
  index?: number;
  object?: string;
  url?: string;
  embedding?: number[] | string;
};

export type SchemaJINADocumentResult = {
  document?: SchemaJINAText | null;
  index?: number;
  relevance_score?: number;
};

export type SchemaJINARerankResponse = {
  model?: string;
  results?: SchemaJINADocumentResult[] | null;
  usage?: SchemaJINAUsageInfo | null;
};

export type SchemaJINAText = {
  text?: string;
};

export type SchemaJINAUsageInfo = {
  prompt_tokens?: number;
  total_tokens?: number;
};

export type SchemaJob = {
  audios?: string[] | null;
  completed_at?: string;
  created_at?: string;
  error?: string;
  files?: string[] | null;
  id?: string;
  images?: string[] | null;
  parameters?: Record<string, string> | null;
  result?: string;
  started_at?: string;
  status?: SchemaJobStatus | null;
  task_id?: string;
  traces?: SchemaJobTrace[] | null;
  triggered_by?: string;
  videos?: string[] | null;
  webhook_error?: string;
  webhook_sent?: boolean;
  webhook_sent_at?: string;
};

export type SchemaJobExecutionResponse = {
  job_id?: string;
  status?: string;
  url?: string;
};

export type SchemaJobStatus = "pending" | "running" | "completed" | "failed" | "cancelled";

export type SchemaJobTrace = {
  arguments?: Record<string, unknown> | null;
  content?: string;
  timestamp?: string;
  tool_name?: string;
  type?: string;
};

export type SchemaKnownBackend = {
  auto_detect?: boolean;
  description?: string;
  installed?: boolean;
  modality?: string;
  name?: string;
};

export type SchemaLogprobContent = {
  bytes?: number[] | null;
  id?: number;
  logprob?: number;
  token?: string;
  top_logprobs?: SchemaLogprobContent[] | null;
};

export type SchemaLogprobs = {
  content?: SchemaLogprobContent[] | null;
};

export type SchemaMessage = {
  content?: string | Record<string, unknown>[];
  function_call?: SchemaFunctionCall | null;
  name?: string;
  reasoning?: string;
  role?: string;
  tool_call_id?: string;
  tool_calls?: SchemaToolCall[] | null;
  reasoning_content?: string;
};

export type SchemaModelCapabilities = {
  capabilities?: string[] | null;
  id?: string;
  input_modalities?: string[] | null;
  object?: string;
  output_modalities?: string[] | null;
};

export type SchemaModelCapabilitiesResponse = {
  data?: SchemaModelCapabilities[] | null;
  object?: string;
};

export type SchemaModelLoadResponse = {
  loaded?: string[] | null;
  message?: string;
};

export type SchemaModelLoadingStatus = {
  bytes_sent?: number;
  eta_seconds?: number;
  file_index?: number;
  model?: string;
  node?: string;
  progress?: number;
  state?: string;
  total_bytes?: number;
  total_files?: number;
};

export type SchemaModelsDataResponse = {
  data?: SchemaOpenAIModel[] | null;
  object?: string;
};

export type SchemaModerationResponse = {
  id?: string;
  model?: string;
  results?: SchemaModerationResult[] | null;
};

export type SchemaModerationResult = {
  categories?: Record<string, boolean> | null;
  category_applied_input_types?: Record<string, string[]> | null;
  category_scores?: Record<string, number> | null;
  flagged?: boolean;
};

export type SchemaMultimediaSourceConfig = {
  headers?: Record<string, string> | null;
  type?: "image" | "video" | "audio" | "file";
  url?: string;
};

export type SchemaNodeData = {
  ID?: string;
  Name?: string;
  LastSeen?: string;
  ServiceID?: string;
  TunnelAddress?: string;
};

export type SchemaORAnnotation = {
  end_index?: number;
  start_index?: number;
  title?: string;
  type?: string;
  url?: string;
};

export type SchemaORContentPart = {
  annotations?: SchemaORAnnotation[] | null;
  detail?: string;
  file_data?: string;
  file_url?: string;
  filename?: string;
  image_url?: string;
  logprobs?: SchemaORLogProb[] | null;
  refusal?: string;
  text?: string;
  type?: string;
};

export type SchemaORError = {
  code?: string;
  message?: string;
  param?: string;
  type?: string;
};

export type SchemaORFunctionTool = {
  description?: string;
  name?: string;
  parameters?: Record<string, unknown> | null;
  strict?: boolean;
  type?: "function";
};

export type SchemaORIncompleteDetails = {
  reason?: string;
};

export type SchemaORInputTokensDetails = {
  cached_tokens?: number;
};

export type SchemaORItemField = {
  arguments?: string;
  call_id?: string;
  content?: string | Record<string, unknown>[];
  encrypted_content?: string;
  id?: string;
  name?: string;
  output?: string | Record<string, unknown>[];
  role?: string;
  status?: string;
  summary?: SchemaORContentPart[] | null;
  type?: string;
};

export type SchemaORLogProb = {
  bytes?: number[] | null;
  logprob?: number;
  token?: string;
  top_logprobs?: SchemaORTopLogProb[] | null;
};

export type SchemaOROutputTokensDetails = {
  reasoning_tokens?: number;
};

export type SchemaORReasoning = {
  effort?: string;
  summary?: string;
};

export type SchemaORResponseResource = {
  background?: boolean;
  completed_at?: number;
  created_at?: number;
  error?: SchemaORError | null;
  frequency_penalty?: number;
  id?: string;
  incomplete_details?: SchemaORIncompleteDetails | null;
  instructions?: string;
  max_output_tokens?: number;
  max_tool_calls?: number;
  metadata?: Record<string, string> | null;
  model?: string;
  object?: string;
  output?: SchemaORItemField[] | null;
  parallel_tool_calls?: boolean;
  presence_penalty?: number;
  previous_response_id?: string;
  prompt_cache_key?: string;
  reasoning?: SchemaORReasoning | null;
  safety_identifier?: string;
  service_tier?: string;
  status?: string;
  store?: boolean;
  temperature?: number;
  text?: SchemaORTextConfig | null;
  tool_choice?: string | Record<string, unknown>;
  tools?: SchemaORFunctionTool[] | null;
  top_logprobs?: number;
  top_p?: number;
  truncation?: string;
  usage?: SchemaORUsage | null;
};

export type SchemaORTextConfig = {
  format?: SchemaORTextFormat | null;
};

export type SchemaORTextFormat = {
  type?: string;
};

export type SchemaORTopLogProb = {
  bytes?: number[] | null;
  logprob?: number;
  token?: string;
};

export type SchemaORUsage = {
  input_tokens?: number;
  input_tokens_details?: SchemaORInputTokensDetails | null;
  output_tokens?: number;
  output_tokens_details?: SchemaOROutputTokensDetails | null;
  total_tokens?: number;
};

export type SchemaOpenAIModel = {
  id?: string;
  object?: string;
};

export type SchemaOpenAIResponse = {
  choices?: SchemaChoice[] | null;
  created?: number;
  data?: SchemaItem[] | null;
  id?: string;
  model?: string;
  object?: string;
  usage?: SchemaOpenAIUsage | null;
};

export type SchemaOpenAIUsage = {
  completion_tokens?: number;
  compression_meta?: SchemaCompressionMetadata | null;
  input_tokens?: number;
  input_tokens_details?: SchemaInputTokensDetails | null;
  output_tokens?: number;
  prompt_tokens?: number;
  timing_prompt_processing?: number;
  timing_token_generation?: number;
  total_tokens?: number;
};

export type SchemaP2PNodesResponse = {
  federated_nodes?: SchemaNodeData[] | null;
  llama_cpp_nodes?: SchemaNodeData[] | null;
  mlx_nodes?: SchemaNodeData[] | null;
};

export type SchemaPIIAnalyzeResponse = {
  blocked?: boolean;
  correlation_id?: string;
  entities?: SchemaPIIEntity[] | null;
};

export type SchemaPIIEntity = {
  action?: string;
  end?: number;
  entity_type?: string;
  hash_prefix?: string;
  score?: number;
  source?: string;
  start?: number;
};

export type SchemaPIIRedactResponse = {
  blocked?: boolean;
  correlation_id?: string;
  entities?: SchemaPIIEntity[] | null;
  masked?: boolean;
  redacted_text?: string;
};

export type SchemaRouterCorpusAddResponse = {
  added?: number;
  label_counts?: Record<string, number> | null;
  router?: string;
  skipped?: number;
  total?: number;
};

export type SchemaRouterCorpusClearResponse = {
  cleared?: number;
  router?: string;
};

export type SchemaRouterCorpusStatsResponse = {
  embedding_model?: string;
  embedding_models?: string[] | null;
  label_counts?: Record<string, number> | null;
  router?: string;
  store_name?: string;
  total?: number;
};

export type SchemaRouterDecideNeighbor = {
  id?: string;
  labels?: string[] | null;
  similarity?: number;
};

export type SchemaRouterDecideResponse = {
  cache_similarity?: number;
  cached?: boolean;
  candidate?: string;
  classifier?: string;
  fallback?: boolean;
  labels?: string[] | null;
  latency_ms?: number;
  nearest_similarity?: number;
  neighbors?: SchemaRouterDecideNeighbor[] | null;
  router?: string;
  score?: number;
};

export type SchemaSoundClassification = {
  index?: number;
  label?: string;
  score?: number;
};

export type SchemaSoundClassificationResult = {
  detections?: SchemaSoundClassification[] | null;
  model?: string;
};

export type SchemaSysInfoModel = {
  backend?: string;
  id?: string;
};

export type SchemaSystemInformationResponse = {
  backends?: string[] | null;
  loaded_models?: SchemaSysInfoModel[] | null;
};

export type SchemaTask = {
  created_at?: string;
  cron?: string;
  cron_parameters?: Record<string, string> | null;
  description?: string;
  enabled?: boolean;
  id?: string;
  model?: string;
  multimedia_sources?: SchemaMultimediaSourceConfig[] | null;
  name?: string;
  prompt?: string;
  updated_at?: string;
  webhooks?: SchemaWebhookConfig[] | null;
};

export type SchemaTokenizeResponse = {
  tokens?: number[] | null;
};

export type SchemaToolCall = {
  function?: SchemaFunctionCall | null;
  id?: string;
  index?: number;
  type?: string;
};

export type SchemaVoiceAnalysis = {
  age?: number;
  dominant_emotion?: string;
  dominant_gender?: string;
  emotion?: Record<string, number> | null;
  end?: number;
  gender?: Record<string, number> | null;
  start?: number;
};

export type SchemaVoiceAnalyzeResponse = {
  segments?: SchemaVoiceAnalysis[] | null;
};

export type SchemaVoiceEmbedResponse = {
  dim?: number;
  embedding?: number[] | null;
  model?: string;
};

export type SchemaVoiceIdentifyMatch = {
  confidence?: number;
  distance?: number;
  id?: string;
  labels?: Record<string, string> | null;
  match?: boolean;
  name?: string;
};

export type SchemaVoiceIdentifyResponse = {
  matches?: SchemaVoiceIdentifyMatch[] | null;
};

export type SchemaVoiceRegisterResponse = {
  id?: string;
  name?: string;
  registered_at?: string;
};

export type SchemaVoiceVerifyResponse = {
  confidence?: number;
  distance?: number;
  model?: string;
  processing_time_ms?: number;
  threshold?: number;
  verified?: boolean;
};

export type SchemaWebhookConfig = {
  headers?: Record<string, string> | null;
  method?: string;
  payload_template?: string;
  url?: string;
};

export type UndocumentedOutcome = {
  success?: boolean;
  message?: string;
  filename?: string;
};

export type UndocumentedScheduling = {
  id?: string;
  model_name?: string;
  node_selector?: string;
  min_replicas?: number;
  max_replicas?: number;
  spread_all?: boolean;
  route_policy?: string;
  balance_abs_threshold?: number;
  balance_rel_threshold?: number;
  min_prefix_match?: number;
  unsatisfiable_until?: string;
  unsatisfiable_ticks?: number;
  created_at?: string;
  updated_at?: string;
};

export type VoiceprofileAudioMetadata = {
  bit_depth?: number;
  channels?: number;
  duration_ms?: number;
  mime_type?: string;
  sample_rate?: number;
  size_bytes?: number;
};

export type VoiceprofileProfile = {
  audio?: VoiceprofileAudioMetadata | null;
  consent_confirmed_at?: string;
  created_at?: string;
  description?: string;
  id?: string;
  language?: string;
  name?: string;
  transcript?: string;
  updated_at?: string;
  voice?: string;
};
