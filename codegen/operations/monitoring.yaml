# docs/generator.md explains each key. Fields are named without the wrapper of their body.

operations:
  get_system_info:
    effect: read
    groups: [monitoring, admin]
    listed: true

  get_version:
    effect: read
    groups: [monitoring, admin]
    also_at: [GET /api/version]

  get_features:
    effect: read
    groups: [monitoring, admin]

  get_resources:
    effect: read
    groups: [monitoring, admin]
    switch: webui

  get_metrics:
    effect: read
    groups: [monitoring, admin]
    listed: true
    advertise: [query, offset]
    list: { search: [], page_size: 50 }
    switch: metrics

  get_token_metrics:
    effect: read
    groups: [monitoring]
    listed: true
    advertise: [period]
    list:
      at: usage
      keep: [bucket, model, prompt_tokens, completion_tokens, request_count]
      filters: { model: model }
      newest_last: true
    omit: [viewer]
    note: &usage-gaps >-
      Counts only chat, completion, edit, moderation and embedding calls. Image, video, audio, detection, face,
      rerank, MCP chat, Ollama and streamed create_response calls are left out, so an absent model may be in use:
      see list_backend_traces. Embeddings and unstreamed completions count 0 tokens. Without user accounts,
      counts reset when LocalAI restarts.
    hints:
      period: Time span; default month

  get_token_metrics_v1:
    effect: read
    groups: [monitoring]
    same_as: get_token_metrics
    advertise: [period]
    list:
      at: usage
      keep: [bucket, model, prompt_tokens, completion_tokens, request_count]
      filters: { model: model }
      newest_last: true
    omit: [viewer]
    note: *usage-gaps
    hints:
      period: Time span; default month

  get_usage_stats:
    effect: read
    groups: [monitoring, admin]
    also_at: [GET /api/auth/usage]
    advertise: [period, model]
    list:
      at: usage
      keep: [bucket, model, prompt_tokens, completion_tokens, request_count]
      filters: { model: model }
      newest_last: true
    omit: [viewer]
    note: *usage-gaps
    hints:
      period: Time span; default month

  get_all_usage_stats:
    effect: read
    groups: [monitoring, admin]
    advertise: [period, user_id, model]
    list:
      at: usage
      keep: [bucket, user_name, user_id, model, prompt_tokens, completion_tokens, request_count]
      filters: { model: model }
      newest_last: true
    omit: [viewer]
    note: *usage-gaps
    hints:
      period: Time span; default month
      user_id: Only this account's

  get_middleware_status:
    effect: read
    groups: [monitoring, routing, admin]
    also_at: [GET /api/router/status]
    omit:
      - pii.models.backend
      - pii.models.default_for_backend
      - pii.models.detectors_from_default
      - pii.models.explicit

  list_backend_log_models:
    effect: read
    groups: [logs, admin]
    switch: standalone

  get_backend_logs:
    effect: read
    groups: [logs, admin]
    holds_secrets: true
    also_at: ["GET /api/nodes/{id}/backend-logs/{modelId}"]
    advertise: [query, limit, offset]
    other_names: { model: model_id }
    choices: { model_id: model }
    list: { search: [text], filters: { stream: stream }, page_size: 40, newest_last: true }
    switch: standalone
    hints:
      modelId: Name from list_backend_log_models

  stream_backend_logs:
    effect: read
    groups: [logs, admin]
    holds_secrets: true
    arguments:
      max_messages: { type: integer, minimum: 1, maximum: 100000, hint: Stop after this many; default 50 }
      timeout_seconds: { type: number, minimum: 0.1, hint: Stop after this long; default 10 }
    switch: standalone
    hints:
      modelId: Name from list_backend_log_models

  clear_backend_logs:
    effect: destroy
    groups: [logs, admin]
    confirm: erase that model's backend log
    choices: { model_id: logged_model }
    switch: standalone
    hints:
      modelId: Name from list_backend_log_models

  list_request_traces:
    effect: read
    groups: [logs, admin]
    holds_secrets: true
    advertise: [query, limit, offset]
    list:
      keep: [id, timestamp, duration, request.method, request.path, response.status, error]
      search: [request.path, request.method, response.status, error, timestamp]
      newest_first: true
      paged_upstream: true
    hints:
      limit: Page size; default 20
      offset: next_offset of the last page, or newest traces to skip
      full: Include the bodies; large

  get_request_trace:
    effect: read
    groups: [logs, admin]
    holds_secrets: true
    arguments:
      full: { type: boolean, hint: Include sound and pictures as base64; large }
    not_found:
      means: There is no trace with that id. Old ones are dropped.
    hints:
      id: From list_request_traces

  summarize_request_traces:
    effect: read
    groups: [logs, admin]
    hints:
      hours: How far back to look; default 24

  clear_request_traces:
    effect: destroy
    groups: [logs, admin]
    confirm: erase every API request trace

  list_backend_traces:
    effect: read
    groups: [logs, admin]
    holds_secrets: true
    advertise: [query, limit, offset]
    list:
      keep: [id, timestamp, duration, type, model_name, summary, error]
      search: [type, model_name, summary, error, backend, timestamp]
      newest_first: true
      paged_upstream: true
    hints:
      limit: Page size; default 20
      offset: next_offset of the last page, or newest traces to skip
      full: Include the bodies; large

  get_backend_trace:
    effect: read
    groups: [logs, admin]
    holds_secrets: true
    arguments:
      full: { type: boolean, hint: Include sound and pictures as base64; large }
    not_found:
      means: There is no trace with that id. Old ones are dropped.
    hints:
      id: From list_backend_traces

  clear_backend_traces:
    effect: destroy
    groups: [logs, admin]
    confirm: erase every backend operation trace
