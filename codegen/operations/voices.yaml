# docs/generator.md explains each key. Fields are named without the wrapper of their body.

operations:
  list_voice_profiles:
    effect: read
    groups: [voices, audio]
    listed: true
    advertise: []
    list:
      at: data
      keep: [id, name, voice, language, description]
      search: [name, description]
      page_size: 50

  create_voice_profile:
    effect: change
    groups: [voices, audio]
    listed: true
    advertise: []
    other_names: { audio_base64: audio }
    files: { audio: [audio, upload] }
    hints:
      name: Label for the voice
      audio: Recording, 1-120 seconds
      transcript: Exact words spoken in audio
      consent_confirmed: Speaker agreed to cloning; required true
      description: Note about the voice
      language: Code such as en

  get_voice_profile_audio:
    effect: read
    groups: [voices, audio]
    makes: audio
    not_found:
      means: There is no voice profile with that id.
      next: list_voice_profiles has them all.
    hints:
      id: From list_voice_profiles

  delete_voice_profile:
    effect: destroy
    groups: [voices, audio]
    confirm: delete that voice profile and its recording for good
    not_found:
      means: There is no voice profile with that id.
      next: list_voice_profiles has them all.
    hints:
      id: From list_voice_profiles

  analyze_voice:
    effect: generate
    groups: [voices, audio]
    runs: { job: speaker_recognition }
    listed: true
    advertise: [model]
    files: { audio: [audio, base64] }
    each: audio
    saves: { rows: segments }

  verify_speakers:
    effect: generate
    groups: [voices, audio]
    runs: { job: speaker_recognition }
    listed: true
    advertise: [model]
    files: { audio1: [audio, base64], audio2: [audio, base64] }

  get_speaker_embedding:
    effect: generate
    groups: [voices, audio]
    runs: { job: speaker_recognition, vectors: true }
    files: { audio: [audio, base64] }
    vectors: true

  register_speaker:
    effect: change
    groups: [voices, audio]
    runs: { job: speaker_recognition, vectors: true }
    # Its hook asks for consent before an enrolled person is replaced.
    may_confirm: true
    choices: { model: model }
    files: { audio: [audio, base64] }

  identify_speaker:
    effect: generate
    groups: [voices, audio]
    runs: { job: speaker_recognition, vectors: true }
    files: { audio: [audio, base64] }
    each: audio
    saves: { rows: matches }

  forget_speaker:
    effect: destroy
    groups: [voices, audio]
    confirm: remove that enrolled speaker for good
    not_found:
      means: No enrolled speaker has that id.
      next: identify_speaker gives the ids of its matches.

# Hints for every operation that takes the type. An operation's own hint wins.
type_hints:
  schema.VoiceAnalyzeRequest:
    model: Name from list_models
    audio: Recording of the speaker
    actions: Traits to estimate

  schema.VoiceEmbedRequest:
    model: Speaker model from list_models
    audio: Recording of the speaker

  schema.VoiceVerifyRequest:
    model: Name from list_models
    audio1: First recording
    audio2: Second recording
    threshold: Largest distance that matches
    anti_spoofing: Ask for a fake-voice check; no verdict is returned

  schema.VoiceRegisterRequest:
    model: Speaker model from list_models
    audio: Recording of the speaker
    name: Name to report on a match
    labels: Notes to return with a match

  schema.VoiceIdentifyRequest:
    model: Same model as in register_speaker
    audio: Recording of the speaker
    top_k: Candidates to return; default 5
    threshold: Largest distance that matches; default 0.25

  schema.VoiceForgetRequest:
    id: From register_speaker or identify_speaker
