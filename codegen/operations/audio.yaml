# docs/generator.md explains each key. Fields are named without the wrapper of their body.

operations:
  text_to_speech:
    effect: generate
    groups: [audio, everyday]
    runs: { job: tts }
    listed: true
    advertise: [model, voice, speed, input_file, each, save_as]
    other_names: { text: input }
    makes: audio
    input_file: input

  text_to_speech_legacy:
    effect: generate
    groups: [audio]
    runs: { job: tts }
    same_as: text_to_speech
    also_at: [POST /v1/audio/speech]
    advertise: [model, voice]
    makes: audio
    input_file: input

  text_to_speech_with_voice:
    effect: generate
    groups: [audio]
    runs: { job: tts }
    listed: true
    advertise: [model_id]
    makes: audio
    input_file: text
    hints:
      voice-id: Model's own speaker name
      text: Text to speak
      model_id: Name from list_models
      language_code: Code such as en

  generate_sound:
    effect: generate
    groups: [audio, everyday]
    runs: { job: sound_generation }
    listed: true
    advertise: [model_id, text, lyrics, duration_seconds, save_as]
    needs_one_of: [text, caption, lyrics]
    makes: audio

  transcribe_audio:
    effect: generate
    groups: [audio, everyday]
    runs: { job: transcript }
    advertise: [model, language, translate, speakers, response_format, each, save_as]
    arguments:
      speakers: { type: boolean, hint: Say who speaks in each segment }
    files: { file: [audio, upload] }
    stream: transcription
    omit: [segments.tokens]
    each: file
    saves: { words: text, rows: segments, timed_with: { response_format: verbose_json } }
    hints:
      model: Speech recognition model from list_models
      file: Recording or video of any length
      language: Spoken language, such as en; default is to detect it
      translate: Write the transcript in English
      prompt: Names and terms to expect, to guide spelling
      diarize: Label speakers where the model can; default true
      response_format: json is text only; the default, verbose_json, adds timings
      temperature: Randomness; 0 is steadiest
      timestamp_granularities: Units that get their own timings
      stream: Report progress while transcribing

  diarize_audio:
    effect: generate
    groups: [audio]
    runs: { job: diarization }
    advertise: [model, num_speakers, include_text, response_format]
    files: { file: [audio, upload] }
    each: file
    saves: { rows: segments }
    hints:
      model: Diarization model from list_models
      file: Recording of several speakers
      num_speakers: Exact speaker count, if known
      min_speakers: Fewest speakers to assume
      max_speakers: Most speakers to assume
      clustering_threshold: Higher merges similar voices when the count is unknown
      min_duration_on: Drop speech shorter than this many seconds
      min_duration_off: Bridge pauses shorter than this many seconds
      include_text: Add each turn's words
      response_format: Default json omits text and speaker totals

  classify_audio:
    effect: generate
    groups: [audio]
    runs: { job: sound_classification }
    files: { file: [audio, upload] }
    each: file
    saves: { rows: detections }
    hints:
      model: Sound tagging model from list_models
      file: Recording to label
      top_k: Most labels to return
      threshold: Lowest score to report, 0 to 1

  detect_speech_segments:
    effect: generate
    groups: [audio]
    runs: { job: vad }
    files: { audio: [audio, by-hook] }
    each: audio
    saves: { rows: segments }

  transform_audio:
    effect: generate
    groups: [audio]
    runs: { job: audio_transform }
    also_at: [POST /audio/transformations]
    advertise: [model, reference, response_format, each, save_as]
    files: { audio: [audio, upload], reference: [audio, upload] }
    makes: audio
    each: audio
    hints:
      model: Audio transform model from list_models
      audio: Recording to process
      reference: Second signal, such as the playback whose echo should go
      noise_gate: Silence quiet stretches of the output
      noise_gate_threshold_dbfs: Level below which the gate closes, such as -45
      response_format: Default wav
      sample_rate: Resample the output to this many Hz

  transform_audio_alternate:
    effect: generate
    groups: [audio]
    runs: { job: audio_transform }
    same_as: transform_audio
    also_at: [POST /audio/transform]
    advertise: [model, reference, response_format]
    files: { audio: [audio, upload], reference: [audio, upload] }
    makes: audio
    each: audio
    hints:
      model: Audio transform model from list_models
      audio: Recording to process
      reference: Second signal, such as the playback whose echo should go
      noise_gate: Silence quiet stretches of the output
      noise_gate_threshold_dbfs: Level below which the gate closes, such as -45
      response_format: Default wav
      sample_rate: Resample the output to this many Hz

  stream_audio_transform:
    effect: generate
    groups: [audio]
    advertise: [session.sample_rate, session.sample_format]
    arguments:
      session:
        type: object
        hint: How to read and process the frames
        required: [model]
        properties:
          model: { type: string }
          sample_format: { type: string, enum: [S16_LE, F32_LE] }
          sample_rate: { type: integer, minimum: 1 }
          frame_samples: { type: integer, minimum: 1 }
          params: { type: object, additionalProperties: { type: string } }
          reset: { type: boolean }
          type: { type: string, enum: [session.update] }
      frames_base64:
        type: array
        items: { type: string }
        minItems: 1
        hint: Interleaved stereo PCM, signal left and reference right; up to 1 MiB each
      max_messages: { type: integer, minimum: 1, maximum: 100000, hint: Stop after this many; default 100 }
      timeout_seconds: { type: number, minimum: 0.1, hint: Stop after this long; default 10 }
    required_arguments: [session, frames_base64]

# Hints for every operation that takes the type. An operation's own hint wins.
type_hints:
  schema.TTSRequest:
    model: Name from list_models
    input: Text to speak
    voice: Speaker name or localai://voice-profiles/ID
    language: Code such as en
    instructions: Tone or speaking style
    speed: 1 is normal
    response_format: Default wav
    sample_rate: Resample the output to this many Hz
    stream: Produce audio piecewise
    backend: Engine to use if the model's config names none
    params: Extra settings that the model's backend defines

  schema.ElevenLabsSoundGenerationRequest:
    model_id: Name from list_models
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
    audio: Recording, or mono 16 kHz samples between -1 and 1
