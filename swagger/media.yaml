# Interface facts from LocalAI's Swagger, written by `make swagger`. Mend faults in corrections.yaml.

paths:
  /3d/generations:
    post:
      tags: [ 3d ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.Model3DRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.OpenAIResponse" } }
  /3d/remesh:
    post:
      tags: [ 3d ]
      consumes: [ multipart/form-data ]
      produces: [ model/gltf-binary ]
      parameters:
        - { name: model, in: formData, type: string, required: true }
        - { name: mesh, in: formData, type: file, required: true }
        - { name: detail, in: formData, type: number }
      responses:
        "200": { schema: { type: file } }
  /api/voice-profiles:
    get:
      tags: [ audio, voice-profiles ]
      produces: [ application/json ]
      responses:
        "200": { schema: { $ref: "#/definitions/localai.VoiceProfileListResponse" } }
        "500": { schema: { $ref: "#/definitions/schema.ErrorResponse" } }
    post:
      tags: [ audio, voice-profiles ]
      consumes: [ multipart/form-data, application/json ]
      produces: [ application/json ]
      parameters:
        - { name: name, in: formData, type: string, required: true }
        - { name: description, in: formData, type: string }
        - { name: language, in: formData, type: string }
        - { name: transcript, in: formData, type: string, required: true }
        - { name: consent_confirmed, in: formData, type: boolean, required: true }
        - { name: audio, in: formData, type: file, required: true }
      responses:
        "201": { schema: { $ref: "#/definitions/voiceprofile.Profile" } }
        "400": { schema: { $ref: "#/definitions/schema.ErrorResponse" } }
        "413": { schema: { $ref: "#/definitions/schema.ErrorResponse" } }
  /api/voice-profiles/{id}:
    delete:
      tags: [ audio, voice-profiles ]
      parameters:
        - { name: id, in: path, type: string, required: true }
      responses:
        "204": {}
        "404": { schema: { $ref: "#/definitions/schema.ErrorResponse" } }
  /api/voice-profiles/{id}/audio:
    get:
      tags: [ audio, voice-profiles ]
      produces: [ audio/x-wav ]
      parameters:
        - { name: id, in: path, type: string, required: true }
      responses:
        "200": { schema: { type: string } }
        "404": { schema: { $ref: "#/definitions/schema.ErrorResponse" } }
  /audio/transform:
    post:
      tags: [ audio ]
      consumes: [ multipart/form-data ]
      produces: [ audio/x-wav ]
      parameters:
        - { name: model, in: formData, type: string, required: true }
        - { name: audio, in: formData, type: file, required: true }
        - { name: reference, in: formData, type: file }
        - { name: response_format, in: formData, type: string }
        - { name: sample_rate, in: formData, type: integer }
      responses:
        "200": { schema: { type: string } }
  /audio/transformations:
    post:
      tags: [ audio ]
      consumes: [ multipart/form-data ]
      produces: [ audio/x-wav ]
      parameters:
        - { name: model, in: formData, type: string, required: true }
        - { name: audio, in: formData, type: file, required: true }
        - { name: reference, in: formData, type: file }
        - { name: response_format, in: formData, type: string }
        - { name: sample_rate, in: formData, type: integer }
      responses:
        "200": { schema: { type: string } }
  /audio/transformations/stream:
    get:
      tags: [ audio ]
      responses:
        {}
  /tts:
    post:
      tags: [ audio ]
      consumes: [ application/json ]
      produces: [ audio/x-wav ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.TTSRequest" } }
      responses:
        "200": { schema: { type: string } }
  /v1/audio/classification:
    post:
      tags: [ audio ]
      consumes: [ multipart/form-data ]
      parameters:
        - { name: model, in: formData, type: string, required: true }
        - { name: file, in: formData, type: file, required: true }
        - { name: top_k, in: formData, type: integer }
        - { name: threshold, in: formData, type: number }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.SoundClassificationResult" } }
  /v1/audio/diarization:
    post:
      tags: [ audio ]
      consumes: [ multipart/form-data ]
      parameters:
        - { name: model, in: formData, type: string, required: true }
        - { name: file, in: formData, type: file, required: true }
        - { name: num_speakers, in: formData, type: integer }
        - { name: min_speakers, in: formData, type: integer }
        - { name: max_speakers, in: formData, type: integer }
        - { name: clustering_threshold, in: formData, type: number }
        - { name: min_duration_on, in: formData, type: number }
        - { name: min_duration_off, in: formData, type: number }
        - { name: language, in: formData, type: string }
        - { name: include_text, in: formData, type: boolean }
        - { name: response_format, in: formData, type: string }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.DiarizationResult" } }
  /v1/audio/speech:
    post:
      tags: [ audio ]
      consumes: [ application/json ]
      produces: [ audio/x-wav ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.TTSRequest" } }
      responses:
        "200": { schema: { type: string } }
  /v1/audio/transcriptions:
    post:
      tags: [ audio ]
      consumes: [ multipart/form-data ]
      parameters:
        - { name: model, in: formData, type: string, required: true }
        - { name: file, in: formData, type: file, required: true }
        - { name: temperature, in: formData, type: number }
        - { name: timestamp_granularities, in: formData, type: array, collectionFormat: csv, items: { type: string } }
        - { name: stream, in: formData, type: boolean }
      responses:
        "200": { schema: { type: object, additionalProperties: { type: string } } }
  /v1/depth:
    post:
      tags: [ depth ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.DepthRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.DepthResponse" } }
  /v1/detection:
    post:
      tags: [ detection ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.DetectionRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.DetectionResponse" } }
  /v1/face/analyze:
    post:
      tags: [ face-recognition ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.FaceAnalyzeRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.FaceAnalyzeResponse" } }
  /v1/face/embed:
    post:
      tags: [ face-recognition ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.FaceEmbedRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.FaceEmbedResponse" } }
  /v1/face/forget:
    post:
      tags: [ face-recognition ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.FaceForgetRequest" } }
      responses:
        "204": {}
  /v1/face/identify:
    post:
      tags: [ face-recognition ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.FaceIdentifyRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.FaceIdentifyResponse" } }
  /v1/face/register:
    post:
      tags: [ face-recognition ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.FaceRegisterRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.FaceRegisterResponse" } }
  /v1/face/verify:
    post:
      tags: [ face-recognition ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.FaceVerifyRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.FaceVerifyResponse" } }
  /v1/images/generations:
    post:
      tags: [ images ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.OpenAIRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.OpenAIResponse" } }
  /v1/images/inpainting:
    post:
      tags: [ images ]
      consumes: [ multipart/form-data ]
      produces: [ application/json ]
      parameters:
        - { name: model, in: formData, type: string, required: true }
        - { name: prompt, in: formData, type: string, required: true }
        - { name: steps, in: formData, type: integer }
        - { name: image, in: formData, type: file, required: true }
        - { name: mask, in: formData, type: file, required: true }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.OpenAIResponse" } }
        "400": { schema: { type: object, additionalProperties: { type: string } } }
        "500": { schema: { type: object, additionalProperties: { type: string } } }
  /v1/images/upscale:
    post:
      tags: [ images ]
      consumes: [ multipart/form-data ]
      produces: [ application/json ]
      parameters:
        - { name: model, in: formData, type: string, required: true }
        - { name: image, in: formData, type: file, required: true }
        - { name: scale, in: formData, type: integer }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.OpenAIResponse" } }
        "400": { schema: { type: object, additionalProperties: { type: string } } }
        "500": { schema: { type: object, additionalProperties: { type: string } } }
  /v1/sound-generation:
    post:
      tags: [ audio ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.ElevenLabsSoundGenerationRequest" } }
      responses:
        "200": { schema: { type: string } }
  /v1/text-to-speech/{voice-id}:
    post:
      tags: [ audio ]
      parameters:
        - { name: voice-id, in: path, type: string, required: true }
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.TTSRequest" } }
      responses:
        "200": { schema: { type: string } }
  /v1/voice/analyze:
    post:
      tags: [ voice-recognition ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.VoiceAnalyzeRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.VoiceAnalyzeResponse" } }
  /v1/voice/embed:
    post:
      tags: [ voice-recognition ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.VoiceEmbedRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.VoiceEmbedResponse" } }
  /v1/voice/forget:
    post:
      tags: [ voice-recognition ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.VoiceForgetRequest" } }
      responses:
        "204": {}
  /v1/voice/identify:
    post:
      tags: [ voice-recognition ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.VoiceIdentifyRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.VoiceIdentifyResponse" } }
  /v1/voice/register:
    post:
      tags: [ voice-recognition ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.VoiceRegisterRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.VoiceRegisterResponse" } }
  /v1/voice/verify:
    post:
      tags: [ voice-recognition ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.VoiceVerifyRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.VoiceVerifyResponse" } }
  /vad:
    post:
      tags: [ audio ]
      consumes: [ application/json ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.VADRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/proto.VADResponse" } }
  /video:
    post:
      tags: [ video ]
      parameters:
        - { name: request, in: body, required: true, schema: { $ref: "#/definitions/schema.VideoRequest" } }
      responses:
        "200": { schema: { $ref: "#/definitions/schema.OpenAIResponse" } }
definitions:
  localai.VoiceProfileListResponse:
    type: object
    properties:
      data: { type: array, items: { $ref: "#/definitions/voiceprofile.Profile" } }
  proto.VADResponse:
    type: object
    properties:
      segments: { type: array, items: { $ref: "#/definitions/proto.VADSegment" } }
  proto.VADSegment:
    type: object
    properties:
      end: { type: number }
      start: { type: number }
  schema.APIError:
    type: object
    properties:
      code: {}
      message: { type: string }
      param: { type: string }
      type: { type: string }
  schema.DepthRequest:
    type: object
    properties:
      dst: { type: string }
      exports: { type: array, items: { type: string } }
      image: { type: string }
      include_confidence: { type: boolean }
      include_depth: { type: boolean }
      include_points: { type: boolean }
      include_pose: { type: boolean }
      include_sky: { type: boolean }
      model: { type: string }
      points_conf_thresh: { type: number }
  schema.DepthResponse:
    type: object
    properties:
      confidence: { type: array, items: { type: number } }
      depth: { type: array, items: { type: number } }
      export_paths: { type: array, items: { type: string } }
      extrinsics: { type: array, items: { type: number } }
      height: { type: integer }
      intrinsics: { type: array, items: { type: number } }
      is_metric: { type: boolean }
      num_points: { type: integer }
      point_colors: { type: string }
      points: { type: array, items: { type: number } }
      sky: { type: array, items: { type: number } }
      width: { type: integer }
  schema.Detection:
    type: object
    properties:
      class_name: { type: string }
      confidence: { type: number }
      height: { type: number }
      mask: { type: string }
      width: { type: number }
      x: { type: number }
      y: { type: number }
  schema.DetectionRequest:
    type: object
    properties:
      boxes: { type: array, items: { type: number } }
      image: { type: string }
      model: { type: string }
      points: { type: array, items: { type: number } }
      prompt: { type: string }
      threshold: { type: number }
  schema.DetectionResponse:
    type: object
    properties:
      detections: { type: array, items: { $ref: "#/definitions/schema.Detection" } }
  schema.DiarizationResult:
    type: object
    properties:
      duration: { type: number }
      language: { type: string }
      num_speakers: { type: integer }
      segments: { type: array, items: { $ref: "#/definitions/schema.DiarizationSegment" } }
      speakers: { type: array, items: { $ref: "#/definitions/schema.DiarizationSpeaker" } }
      task: { type: string }
  schema.DiarizationSegment:
    type: object
    properties:
      end: { type: number }
      id: { type: integer }
      label: { type: string }
      speaker: { type: string }
      start: { type: number }
      text: { type: string }
  schema.DiarizationSpeaker:
    type: object
    properties:
      id: { type: string }
      label: { type: string }
      segment_count: { type: integer }
      total_speech_duration: { type: number }
  schema.ElevenLabsSoundGenerationRequest:
    type: object
    properties:
      bpm: { type: integer }
      caption: { type: string }
      do_sample: { type: boolean }
      duration_seconds: { type: number }
      instrumental: { type: boolean }
      keyscale: { type: string }
      language: { type: string }
      lyrics: { type: string }
      model_id: { type: string }
      prompt_influence: { type: number }
      text: { type: string }
      think: { type: boolean }
      timesignature: { type: string }
      vocal_language: { type: string }
  schema.ErrorResponse:
    type: object
    properties:
      error: { $ref: "#/definitions/schema.APIError" }
  schema.FaceAnalysis:
    type: object
    properties:
      age: { type: number }
      antispoof_score: { type: number }
      dominant_emotion: { type: string }
      dominant_gender: { type: string }
      dominant_race: { type: string }
      emotion: { type: object, additionalProperties: { type: number, format: float32 } }
      face_confidence: { type: number }
      gender: { type: object, additionalProperties: { type: number, format: float32 } }
      is_real: { type: boolean }
      race: { type: object, additionalProperties: { type: number, format: float32 } }
      region: { $ref: "#/definitions/schema.FacialArea" }
  schema.FaceAnalyzeRequest:
    type: object
    properties:
      actions: { type: array, items: { type: string } }
      anti_spoofing: { type: boolean }
      img: { type: string }
      model: { type: string }
  schema.FaceAnalyzeResponse:
    type: object
    properties:
      faces: { type: array, items: { $ref: "#/definitions/schema.FaceAnalysis" } }
  schema.FaceEmbedRequest:
    type: object
    properties:
      img: { type: string }
      model: { type: string }
  schema.FaceEmbedResponse:
    type: object
    properties:
      dim: { type: integer }
      embedding: { type: array, items: { type: number } }
      model: { type: string }
  schema.FaceForgetRequest:
    type: object
    properties:
      id: { type: string }
      model: { type: string }
      store: { type: string }
  schema.FaceIdentifyMatch:
    type: object
    properties:
      confidence: { type: number }
      distance: { type: number }
      id: { type: string }
      labels: { type: object, additionalProperties: { type: string } }
      match: { type: boolean }
      name: { type: string }
  schema.FaceIdentifyRequest:
    type: object
    properties:
      img: { type: string }
      model: { type: string }
      store: { type: string }
      threshold: { type: number }
      top_k: { type: integer }
  schema.FaceIdentifyResponse:
    type: object
    properties:
      matches: { type: array, items: { $ref: "#/definitions/schema.FaceIdentifyMatch" } }
  schema.FaceRegisterRequest:
    type: object
    properties:
      img: { type: string }
      labels: { type: object, additionalProperties: { type: string } }
      model: { type: string }
      name: { type: string }
      store: { type: string }
  schema.FaceRegisterResponse:
    type: object
    properties:
      id: { type: string }
      name: { type: string }
      registered_at: { type: string }
  schema.FaceVerifyRequest:
    type: object
    properties:
      anti_spoofing: { type: boolean }
      img1: { type: string }
      img2: { type: string }
      model: { type: string }
      threshold: { type: number }
  schema.FaceVerifyResponse:
    type: object
    properties:
      confidence: { type: number }
      distance: { type: number }
      img1_antispoof_score: { type: number }
      img1_area: { $ref: "#/definitions/schema.FacialArea" }
      img1_is_real: { type: boolean }
      img2_antispoof_score: { type: number }
      img2_area: { $ref: "#/definitions/schema.FacialArea" }
      img2_is_real: { type: boolean }
      model: { type: string }
      processing_time_ms: { type: number }
      threshold: { type: number }
      verified: { type: boolean }
  schema.FacialArea:
    type: object
    properties:
      h: { type: number }
      w: { type: number }
      x: { type: number }
      y: { type: number }
  schema.Model3DRequest:
    type: object
    properties:
      background: { type: string }
      cfg_scale: { type: number }
      image: { type: string }
      model: { type: string }
      params: { type: object, additionalProperties: { type: string } }
      quality: { type: string }
      response_format: { type: string }
      seed: { type: integer }
      step: { type: integer }
      texture_steps: { type: integer }
  schema.SoundClassification:
    type: object
    properties:
      index: { type: integer }
      label: { type: string }
      score: { type: number }
  schema.SoundClassificationResult:
    type: object
    properties:
      detections: { type: array, items: { $ref: "#/definitions/schema.SoundClassification" } }
      model: { type: string }
  schema.TTSRequest:
    type: object
    properties:
      backend: { type: string }
      input: { type: string }
      instructions: { type: string }
      language: { type: string }
      model: { type: string }
      params: { type: object, additionalProperties: { type: string } }
      response_format: { type: string }
      sample_rate: { type: integer }
      speed: { type: number }
      stream: { type: boolean }
      voice: { type: string }
  schema.VADRequest:
    type: object
    properties:
      audio: { type: array, items: { type: number } }
      model: { type: string }
  schema.VideoRequest:
    type: object
    properties:
      audio: { type: string }
      cfg_scale: { type: number }
      end_image: { type: string }
      fps: { type: integer }
      height: { type: integer }
      input_reference: { type: string }
      model: { type: string }
      negative_prompt: { type: string }
      num_frames: { type: integer }
      params: { type: object, additionalProperties: { type: string } }
      prompt: { type: string }
      response_format: { type: string }
      seconds: { type: string }
      seed: { type: integer }
      size: { type: string }
      start_image: { type: string }
      step: { type: integer }
      width: { type: integer }
  schema.VoiceAnalysis:
    type: object
    properties:
      age: { type: number }
      dominant_emotion: { type: string }
      dominant_gender: { type: string }
      emotion: { type: object, additionalProperties: { type: number, format: float32 } }
      end: { type: number }
      gender: { type: object, additionalProperties: { type: number, format: float32 } }
      start: { type: number }
  schema.VoiceAnalyzeRequest:
    type: object
    properties:
      actions: { type: array, items: { type: string } }
      audio: { type: string }
      model: { type: string }
  schema.VoiceAnalyzeResponse:
    type: object
    properties:
      segments: { type: array, items: { $ref: "#/definitions/schema.VoiceAnalysis" } }
  schema.VoiceEmbedRequest:
    type: object
    properties:
      audio: { type: string }
      model: { type: string }
  schema.VoiceEmbedResponse:
    type: object
    properties:
      dim: { type: integer }
      embedding: { type: array, items: { type: number } }
      model: { type: string }
  schema.VoiceForgetRequest:
    type: object
    properties:
      id: { type: string }
      model: { type: string }
      store: { type: string }
  schema.VoiceIdentifyMatch:
    type: object
    properties:
      confidence: { type: number }
      distance: { type: number }
      id: { type: string }
      labels: { type: object, additionalProperties: { type: string } }
      match: { type: boolean }
      name: { type: string }
  schema.VoiceIdentifyRequest:
    type: object
    properties:
      audio: { type: string }
      model: { type: string }
      store: { type: string }
      threshold: { type: number }
      top_k: { type: integer }
  schema.VoiceIdentifyResponse:
    type: object
    properties:
      matches: { type: array, items: { $ref: "#/definitions/schema.VoiceIdentifyMatch" } }
  schema.VoiceRegisterRequest:
    type: object
    properties:
      audio: { type: string }
      labels: { type: object, additionalProperties: { type: string } }
      model: { type: string }
      name: { type: string }
      store: { type: string }
  schema.VoiceRegisterResponse:
    type: object
    properties:
      id: { type: string }
      name: { type: string }
      registered_at: { type: string }
  schema.VoiceVerifyRequest:
    type: object
    properties:
      anti_spoofing: { type: boolean }
      audio1: { type: string }
      audio2: { type: string }
      model: { type: string }
      threshold: { type: number }
  schema.VoiceVerifyResponse:
    type: object
    properties:
      confidence: { type: number }
      distance: { type: number }
      model: { type: string }
      processing_time_ms: { type: number }
      threshold: { type: number }
      verified: { type: boolean }
  voiceprofile.AudioMetadata:
    type: object
    properties:
      bit_depth: { type: integer }
      channels: { type: integer }
      duration_ms: { type: integer }
      mime_type: { type: string }
      sample_rate: { type: integer }
      size_bytes: { type: integer }
  voiceprofile.Profile:
    type: object
    properties:
      audio: { $ref: "#/definitions/voiceprofile.AudioMetadata" }
      consent_confirmed_at: { type: string }
      created_at: { type: string }
      description: { type: string }
      id: { type: string }
      language: { type: string }
      name: { type: string }
      transcript: { type: string }
      updated_at: { type: string }
      voice: { type: string }
