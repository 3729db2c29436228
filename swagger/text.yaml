# Interface facts from LocalAI's Swagger, written by `make swagger`. Mend faults in corrections.yaml.

paths:
  /api/pii/analyze:
    post:
      tags: [ pii ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.PIIAnalyzeRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.PIIAnalyzeResponse" } }
  /api/pii/redact:
    post:
      tags: [ pii ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.PIIAnalyzeRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.PIIRedactResponse" } }
  /api/router/decide:
    post:
      tags: [ router ]
      consumes: [ application/json ]
      produces: [ application/json ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.RouterDecideRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.RouterDecideResponse" } }
        "400": { schema: { type: object, additionalProperties: { type: string } } }
        "404": { schema: { type: object, additionalProperties: { type: string } } }
        "500": { schema: { type: object, additionalProperties: { type: string } } }
        "503": { schema: { type: object, additionalProperties: { type: string } } }
  /api/router/{name}/corpus:
    post:
      tags: [ router ]
      consumes: [ application/json ]
      produces: [ application/json ]
      parameters:
        - { name: name, in: path, type: string, required: true }
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.RouterCorpusAddRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.RouterCorpusAddResponse" } }
        "400": { schema: { type: object, additionalProperties: { type: string } } }
        "404": { schema: { type: object, additionalProperties: { type: string } } }
        "500": { schema: { type: object, additionalProperties: { type: string } } }
    delete:
      tags: [ router ]
      produces: [ application/json ]
      parameters:
        - { name: name, in: path, type: string, required: true }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.RouterCorpusClearResponse" } }
        "400": { schema: { type: object, additionalProperties: { type: string } } }
        "404": { schema: { type: object, additionalProperties: { type: string } } }
        "500": { schema: { type: object, additionalProperties: { type: string } } }
  /api/router/{name}/corpus/stats:
    get:
      tags: [ router ]
      produces: [ application/json ]
      parameters:
        - { name: name, in: path, type: string, required: true }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.RouterCorpusStatsResponse" } }
        "400": { schema: { type: object, additionalProperties: { type: string } } }
        "404": { schema: { type: object, additionalProperties: { type: string } } }
        "500": { schema: { type: object, additionalProperties: { type: string } } }
  /tokenMetrics:
    get:
      tags: [ tokenize ]
      consumes: [ application/json ]
      produces: [ audio/x-wav ]
      responses:
        "200": { schema: { type: string } }
  /v1/chat/completions:
    post:
      tags: [ inference ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.OpenAIRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.OpenAIResponse" } }
  /v1/completions:
    post:
      tags: [ inference ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.OpenAIRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.OpenAIResponse" } }
  /v1/detokenize:
    post:
      tags: [ tokenize ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.DetokenizeRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.DetokenizeResponse" } }
  /v1/edits:
    post:
      tags: [ inference ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.OpenAIRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.OpenAIResponse" } }
  /v1/embeddings:
    post:
      tags: [ embeddings ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.OpenAIRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.OpenAIResponse" } }
  /v1/mcp/chat/completions:
    post:
      tags: [ mcp ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.OpenAIRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.OpenAIResponse" } }
  /v1/messages:
    post:
      tags: [ inference ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.AnthropicRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.AnthropicResponse" } }
  /v1/moderations:
    post:
      tags: [ moderation ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.ModerationRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.ModerationResponse" } }
  /v1/rerank:
    post:
      tags: [ rerank ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.JINARerankRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.JINARerankResponse" } }
  /v1/responses:
    post:
      tags: [ inference ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.OpenResponsesRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.ORResponseResource" } }
  /v1/responses/{id}:
    get:
      tags: [ inference ]
      parameters:
        - { name: id, in: path, type: string, required: true }
        - { name: stream, in: query, type: string }
        - { name: starting_after, in: query, type: integer }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.ORResponseResource" } }
        "400": { schema: { type: object, additionalProperties: true } }
        "404": { schema: { type: object, additionalProperties: true } }
  /v1/responses/{id}/cancel:
    post:
      tags: [ inference ]
      parameters:
        - { name: id, in: path, type: string, required: true }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.ORResponseResource" } }
        "400": { schema: { type: object, additionalProperties: true } }
        "404": { schema: { type: object, additionalProperties: true } }
  /v1/tokenMetrics:
    get:
      tags: [ tokenize ]
      consumes: [ application/json ]
      produces: [ audio/x-wav ]
      responses:
        "200": { schema: { type: string } }
  /v1/tokenize:
    post:
      tags: [ tokenize ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.TokenizeRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.TokenizeResponse" } }
definitions:
  functions.Function:
    type: object
    properties:
      description: { type: string }
      name: { type: string }
      parameters: { type: object, additionalProperties: {} }
      strict: { type: boolean }
  functions.Item:
    type: object
    properties:
      properties: { type: object, additionalProperties: {} }
      type: { type: string }
  functions.JSONFunctionStructure:
    type: object
    properties:
      $defs: { type: object, additionalProperties: {} }
      anyOf: { type: array, items: { $ref: "#/definitions/functions.Item" } }
      oneOf: { type: array, items: { $ref: "#/definitions/functions.Item" } }
  functions.Tool:
    type: object
    properties:
      function: { $ref: "#/definitions/functions.Function" }
      type: { type: string }
  schema.AnthropicContentBlock:
    type: object
    properties:
      content: {}
      id: { type: string }
      input: { type: object, additionalProperties: {} }
      is_error: { type: boolean }
      name: { type: string }
      signature: { type: string }
      source: { $ref: "#/definitions/schema.AnthropicImageSource" }
      text: { type: string }
      thinking: { type: string }
      tool_use_id: { type: string }
      type: { type: string }
  schema.AnthropicImageSource:
    type: object
    properties:
      data: { type: string }
      media_type: { type: string }
      type: { type: string }
  schema.AnthropicMessage:
    type: object
    properties:
      content: {}
      role: { type: string }
  schema.AnthropicRequest:
    type: object
    properties:
      max_tokens: { type: integer }
      messages: { type: array, items: { $ref: "#/definitions/schema.AnthropicMessage" } }
      metadata: { type: object, additionalProperties: { type: string } }
      model: { type: string }
      stop_sequences: { type: array, items: { type: string } }
      stream: { type: boolean }
      system: { type: string }
      temperature: { type: number }
      thinking: { allOf: [ { $ref: "#/definitions/schema.AnthropicThinkingParam" } ] }
      tool_choice: {}
      tools: { type: array, items: { $ref: "#/definitions/schema.AnthropicTool" } }
      top_k: { type: integer }
      top_p: { type: number }
  schema.AnthropicResponse:
    type: object
    properties:
      content: { type: array, items: { $ref: "#/definitions/schema.AnthropicContentBlock" } }
      id: { type: string }
      model: { type: string }
      role: { type: string }
      stop_reason: { type: string }
      stop_sequence: { type: string }
      type: { type: string }
      usage: { $ref: "#/definitions/schema.AnthropicUsage" }
  schema.AnthropicThinkingParam:
    type: object
    properties:
      budget_tokens: { type: integer }
      type: { type: string }
  schema.AnthropicTool:
    type: object
    properties:
      description: { type: string }
      input_schema: { type: object, additionalProperties: {} }
      name: { type: string }
  schema.AnthropicUsage:
    type: object
    properties:
      input_tokens: { type: integer }
      output_tokens: { type: integer }
  schema.Choice:
    type: object
    properties:
      delta: { $ref: "#/definitions/schema.Message" }
      finish_reason: { type: string }
      index: { type: integer }
      logprobs: { $ref: "#/definitions/schema.Logprobs" }
      message: { $ref: "#/definitions/schema.Message" }
      text: { type: string }
  schema.CompressionMetadata:
    type: object
    properties:
      compressed_tokens: { type: integer }
      compressor: { type: string }
      dropped_turns: { type: integer }
      original_tokens: { type: integer }
      overflow_recoveries: { type: integer }
      summary_tokens: { type: integer }
  schema.DetokenizeRequest:
    type: object
    properties:
      model: { type: string }
      tokens: { type: array, items: { type: integer } }
  schema.DetokenizeResponse:
    type: object
    properties:
      content: { type: string }
  schema.FunctionCall:
    type: object
    properties:
      arguments: { type: string }
      name: { type: string }
  schema.InputTokensDetails:
    type: object
    properties:
      image_tokens: { type: integer }
      text_tokens: { type: integer }
  schema.Item:
    type: object
    properties:
      b64_json: { type: string }
      index: { type: integer }
      object: { type: string }
      url: { type: string }
  schema.JINADocumentResult:
    type: object
    properties:
      document: { $ref: "#/definitions/schema.JINAText" }
      index: { type: integer }
      relevance_score: { type: number }
  schema.JINARerankRequest:
    type: object
    properties:
      backend: { type: string }
      documents: { type: array, items: { type: string } }
      model: { type: string }
      query: { type: string }
      top_n: { type: integer }
  schema.JINARerankResponse:
    type: object
    properties:
      model: { type: string }
      results: { type: array, items: { $ref: "#/definitions/schema.JINADocumentResult" } }
      usage: { $ref: "#/definitions/schema.JINAUsageInfo" }
  schema.JINAText:
    type: object
    properties:
      text: { type: string }
  schema.JINAUsageInfo:
    type: object
    properties:
      prompt_tokens: { type: integer }
      total_tokens: { type: integer }
  schema.LogprobContent:
    type: object
    properties:
      bytes: { type: array, items: { type: integer } }
      id: { type: integer }
      logprob: { type: number }
      token: { type: string }
      top_logprobs: { type: array, items: { $ref: "#/definitions/schema.LogprobContent" } }
  schema.Logprobs:
    type: object
    properties:
      content: { type: array, items: { $ref: "#/definitions/schema.LogprobContent" } }
  schema.LogprobsValue:
    type: object
    properties:
      enabled: { type: boolean }
  schema.Message:
    type: object
    properties:
      content: {}
      function_call: {}
      name: { type: string }
      reasoning: { type: string }
      role: { type: string }
      tool_call_id: { type: string }
      tool_calls: { type: array, items: { $ref: "#/definitions/schema.ToolCall" } }
  schema.ModerationRequest:
    type: object
    properties:
      input: { type: array, items: { type: string } }
      model: { type: string }
  schema.ModerationResponse:
    type: object
    properties:
      id: { type: string }
      model: { type: string }
      results: { type: array, items: { $ref: "#/definitions/schema.ModerationResult" } }
  schema.ModerationResult:
    type: object
    properties:
      categories: { type: object, additionalProperties: { type: boolean } }
      category_applied_input_types: { type: object, additionalProperties: { type: array, items: { type: string } } }
      category_scores: { type: object, additionalProperties: { type: number, format: float64 } }
      flagged: { type: boolean }
  schema.ORAnnotation:
    type: object
    properties:
      end_index: { type: integer }
      start_index: { type: integer }
      title: { type: string }
      type: { type: string }
      url: { type: string }
  schema.ORContentPart:
    type: object
    properties:
      annotations: { type: array, items: { $ref: "#/definitions/schema.ORAnnotation" } }
      detail: { type: string }
      file_data: { type: string }
      file_url: { type: string }
      filename: { type: string }
      image_url: { type: string }
      logprobs: { type: array, items: { $ref: "#/definitions/schema.ORLogProb" } }
      refusal: { type: string }
      text: { type: string }
      type: { type: string }
  schema.ORError:
    type: object
    properties:
      code: { type: string }
      message: { type: string }
      param: { type: string }
      type: { type: string }
  schema.ORFunctionTool:
    type: object
    properties:
      description: { type: string }
      name: { type: string }
      parameters: { type: object, additionalProperties: {} }
      strict: { type: boolean }
      type: { type: string }
  schema.ORIncompleteDetails:
    type: object
    properties:
      reason: { type: string }
  schema.ORInputTokensDetails:
    type: object
    properties:
      cached_tokens: { type: integer }
  schema.ORItemField:
    type: object
    properties:
      arguments: { type: string }
      call_id: { type: string }
      content: {}
      encrypted_content: { type: string }
      id: { type: string }
      name: { type: string }
      output: {}
      role: { type: string }
      status: { type: string }
      summary: { type: array, items: { $ref: "#/definitions/schema.ORContentPart" } }
      type: { type: string }
  schema.ORLogProb:
    type: object
    properties:
      bytes: { type: array, items: { type: integer } }
      logprob: { type: number }
      token: { type: string }
      top_logprobs: { type: array, items: { $ref: "#/definitions/schema.ORTopLogProb" } }
  schema.OROutputTokensDetails:
    type: object
    properties:
      reasoning_tokens: { type: integer }
  schema.ORReasoning:
    type: object
    properties:
      effort: { type: string }
      summary: { type: string }
  schema.ORReasoningParam:
    type: object
    properties:
      effort: { type: string }
      summary: { type: string }
  schema.ORResponseResource:
    type: object
    properties:
      background: { type: boolean }
      completed_at: { type: integer }
      created_at: { type: integer }
      error: { allOf: [ { $ref: "#/definitions/schema.ORError" } ] }
      frequency_penalty: { type: number }
      id: { type: string }
      incomplete_details: { allOf: [ { $ref: "#/definitions/schema.ORIncompleteDetails" } ] }
      instructions: { type: string }
      max_output_tokens: { type: integer }
      max_tool_calls: { type: integer }
      metadata: { type: object, additionalProperties: { type: string } }
      model: { type: string }
      object: { type: string }
      output: { type: array, items: { $ref: "#/definitions/schema.ORItemField" } }
      parallel_tool_calls: { type: boolean }
      presence_penalty: { type: number }
      previous_response_id: { type: string }
      prompt_cache_key: { type: string }
      reasoning: { allOf: [ { $ref: "#/definitions/schema.ORReasoning" } ] }
      safety_identifier: { type: string }
      service_tier: { type: string }
      status: { type: string }
      store: { type: boolean }
      temperature: { type: number }
      text: { allOf: [ { $ref: "#/definitions/schema.ORTextConfig" } ] }
      tool_choice: {}
      tools: { type: array, items: { $ref: "#/definitions/schema.ORFunctionTool" } }
      top_logprobs: { type: integer }
      top_p: { type: number }
      truncation: { type: string }
      usage: { allOf: [ { $ref: "#/definitions/schema.ORUsage" } ] }
  schema.ORTextConfig:
    type: object
    properties:
      format: { $ref: "#/definitions/schema.ORTextFormat" }
  schema.ORTextFormat:
    type: object
    properties:
      type: { type: string }
  schema.ORTopLogProb:
    type: object
    properties:
      bytes: { type: array, items: { type: integer } }
      logprob: { type: number }
      token: { type: string }
  schema.ORUsage:
    type: object
    properties:
      input_tokens: { type: integer }
      input_tokens_details: { allOf: [ { $ref: "#/definitions/schema.ORInputTokensDetails" } ] }
      output_tokens: { type: integer }
      output_tokens_details: { allOf: [ { $ref: "#/definitions/schema.OROutputTokensDetails" } ] }
      total_tokens: { type: integer }
  schema.OpenAIRequest:
    type: object
    required: [ file ]
    properties:
      backend: { type: string }
      batch: { type: integer }
      clip_skip: { type: integer }
      echo: { type: boolean }
      encoding_format: { type: string }
      file: { type: string }
      files: { type: array, items: { type: string } }
      frequency_penalty: { type: number }
      function_call: {}
      functions: { type: array, items: { $ref: "#/definitions/functions.Function" } }
      grammar: { type: string }
      grammar_json_functions: { $ref: "#/definitions/functions.JSONFunctionStructure" }
      ignore_eos: { type: boolean }
      input: {}
      instruction: { type: string }
      language: { type: string }
      logit_bias: { type: object, additionalProperties: { type: number, format: float64 } }
      logprobs: { allOf: [ { $ref: "#/definitions/schema.LogprobsValue" } ] }
      max_completion_tokens: { type: integer }
      max_tokens: { type: integer }
      messages: { type: array, items: { $ref: "#/definitions/schema.Message" } }
      metadata: { type: object, additionalProperties: { type: string } }
      min_p: { type: number }
      model: { type: string }
      model_base_name: { type: string }
      n: { type: integer }
      n_keep: { type: integer }
      negative_prompt: { type: string }
      negative_prompt_scale: { type: number }
      pooling: { type: string }
      pooling_half_life_tokens: { type: integer }
      presence_penalty: { type: number }
      prompt: {}
      quality: { type: string }
      reasoning_effort: { type: string }
      ref_images: { type: array, items: { type: string } }
      repeat_last_n: { type: integer }
      repeat_penalty: { type: number }
      response_format: {}
      rope_freq_base: { type: number }
      rope_freq_scale: { type: number }
      seed: { type: integer }
      size: { type: string }
      step: { type: integer }
      stop: {}
      stream: { type: boolean }
      stream_options: { allOf: [ { $ref: "#/definitions/schema.StreamOptions" } ] }
      temperature: { type: number }
      tfz: { type: number }
      tokenizer: { type: string }
      tool_choice: {}
      tools: { type: array, items: { $ref: "#/definitions/functions.Tool" } }
      top_k: { type: integer }
      top_logprobs: { type: integer }
      top_p: { type: number }
      translate: { type: boolean }
      typical_p: { type: number }
  schema.OpenAIResponse:
    type: object
    properties:
      choices: { type: array, items: { $ref: "#/definitions/schema.Choice" } }
      created: { type: integer }
      data: { type: array, items: { $ref: "#/definitions/schema.Item" } }
      id: { type: string }
      model: { type: string }
      object: { type: string }
      usage: { allOf: [ { $ref: "#/definitions/schema.OpenAIUsage" } ] }
  schema.OpenAIUsage:
    type: object
    properties:
      completion_tokens: { type: integer }
      compression_meta: { $ref: "#/definitions/schema.CompressionMetadata" }
      input_tokens: { type: integer }
      input_tokens_details: { $ref: "#/definitions/schema.InputTokensDetails" }
      output_tokens: { type: integer }
      prompt_tokens: { type: integer }
      timing_prompt_processing: { type: number }
      timing_token_generation: { type: number }
      total_tokens: { type: integer }
  schema.OpenResponsesRequest:
    type: object
    properties:
      allowed_tools: { type: array, items: { type: string } }
      background: { type: boolean }
      frequency_penalty: { type: number }
      include: { type: array, items: { type: string } }
      input: {}
      instructions: { type: string }
      logit_bias: { type: object, additionalProperties: { type: number, format: float64 } }
      max_output_tokens: { type: integer }
      max_tool_calls: { type: integer }
      metadata: { type: object, additionalProperties: { type: string } }
      model: { type: string }
      parallel_tool_calls: { type: boolean }
      presence_penalty: { type: number }
      previous_response_id: { type: string }
      reasoning: { $ref: "#/definitions/schema.ORReasoningParam" }
      service_tier: { type: string }
      store: { type: boolean }
      stream: { type: boolean }
      temperature: { type: number }
      text_format: {}
      tool_choice: {}
      tools: { type: array, items: { $ref: "#/definitions/schema.ORFunctionTool" } }
      top_logprobs: { type: integer }
      top_p: { type: number }
      truncation: { type: string }
  schema.PIIAnalyzeRequest:
    type: object
    properties:
      detectors: { type: array, items: { type: string } }
      model: { type: string }
      reveal: { type: boolean }
      text: { type: string }
  schema.PIIAnalyzeResponse:
    type: object
    properties:
      blocked: { type: boolean }
      correlation_id: { type: string }
      entities: { type: array, items: { $ref: "#/definitions/schema.PIIEntity" } }
  schema.PIIEntity:
    type: object
    properties:
      action: { type: string }
      end: { type: integer }
      entity_type: { type: string }
      hash_prefix: { type: string }
      score: { type: number }
      source: { type: string }
      start: { type: integer }
  schema.PIIRedactResponse:
    type: object
    properties:
      blocked: { type: boolean }
      correlation_id: { type: string }
      entities: { type: array, items: { $ref: "#/definitions/schema.PIIEntity" } }
      masked: { type: boolean }
      redacted_text: { type: string }
  schema.RouterCorpusAddRequest:
    type: object
    properties:
      entries: { type: array, items: { $ref: "#/definitions/schema.RouterCorpusEntry" } }
  schema.RouterCorpusAddResponse:
    type: object
    properties:
      added: { type: integer }
      label_counts: { type: object, additionalProperties: { type: integer } }
      router: { type: string }
      skipped: { type: integer }
      total: { type: integer }
  schema.RouterCorpusClearResponse:
    type: object
    properties:
      cleared: { type: integer }
      router: { type: string }
  schema.RouterCorpusEntry:
    type: object
    properties:
      labels: { type: array, items: { type: string } }
      text: { type: string }
  schema.RouterCorpusStatsResponse:
    type: object
    properties:
      embedding_model: { type: string }
      embedding_models: { type: array, items: { type: string } }
      label_counts: { type: object, additionalProperties: { type: integer } }
      router: { type: string }
      store_name: { type: string }
      total: { type: integer }
  schema.RouterDecideNeighbor:
    type: object
    properties:
      id: { type: string }
      labels: { type: array, items: { type: string } }
      similarity: { type: number }
  schema.RouterDecideRequest:
    type: object
    properties:
      input: { type: string }
      router: { type: string }
  schema.RouterDecideResponse:
    type: object
    properties:
      cache_similarity: { type: number }
      cached: { type: boolean }
      candidate: { type: string }
      classifier: { type: string }
      fallback: { type: boolean }
      labels: { type: array, items: { type: string } }
      latency_ms: { type: integer }
      nearest_similarity: { type: number }
      neighbors: { type: array, items: { $ref: "#/definitions/schema.RouterDecideNeighbor" } }
      router: { type: string }
      score: { type: number }
  schema.StreamOptions:
    type: object
    properties:
      include_usage: { type: boolean }
  schema.TokenizeRequest:
    type: object
    properties:
      content: { type: string }
      model: { type: string }
  schema.TokenizeResponse:
    type: object
    properties:
      tokens: { type: array, items: { type: integer } }
  schema.ToolCall:
    type: object
    properties:
      function: { $ref: "#/definitions/schema.FunctionCall" }
      id: { type: string }
      index: { type: integer }
      type: { type: string }
