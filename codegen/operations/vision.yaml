# docs/generator.md explains each key. Fields are named without the wrapper of their body.

operations:
  detect_objects:
    effect: generate
    groups: [vision]
    runs: { job: detection }
    advertise: [model, prompt, threshold, each, save_as]
    files: { image: [image, data-uri] }
    each: image
    saves: { media: image, rows: detections }

  estimate_depth:
    effect: generate
    groups: [vision]
    runs: { job: depth }
    side_doors: [dst, exports]
    advertise: [model, include_depth, include_points, each, save_as]
    files: { image: [image, data-uri] }
    vectors: true
    each: image
    saves: { media: image }

  analyze_face:
    effect: generate
    groups: [faces, vision]
    runs: { job: face_recognition }
    files: { img: [image, data-uri] }
    each: img
    saves: { rows: faces }

  verify_faces:
    effect: generate
    groups: [faces, vision]
    runs: { job: face_recognition }
    files: { img1: [image, data-uri], img2: [image, data-uri] }

  get_face_embedding:
    effect: generate
    groups: [faces, vision]
    runs: { job: face_recognition, vectors: true }
    files: { img: [image, data-uri] }
    vectors: true

  register_face:
    effect: change
    groups: [faces, vision]
    runs: { job: face_recognition, vectors: true }
    # Its hook asks for consent before an enrolled person is replaced.
    may_confirm: true
    choices: { model: model }
    files: { img: [image, data-uri] }

  identify_face:
    effect: generate
    groups: [faces, vision]
    runs: { job: face_recognition, vectors: true }
    files: { img: [image, data-uri] }
    each: img
    saves: { rows: matches }

  forget_face:
    effect: destroy
    groups: [faces, vision]
    confirm: remove that enrolled face for good
    not_found:
      means: No enrolled face has that id.
      next: identify_face gives the ids of its matches.

# Hints for every operation that takes the type. An operation's own hint wins.
type_hints:
  schema.DetectionRequest:
    model: Detection model from list_models
    image: Picture to search
    prompt: What to find, for models that take text
    points: Flat x, y, label triples, in pixels; label 1 includes, 0 excludes
    boxes: Regions to segment, as flat x1, y1, x2, y2 groups, in pixels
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

  schema.FaceAnalyzeRequest:
    model: Face model from list_models
    img: Photo with one or more faces
    actions: Traits to estimate, where the model can
    anti_spoofing: Also check for a printed or on-screen face

  schema.FaceEmbedRequest:
    model: Face model from list_models
    img: Photo of the face

  schema.FaceVerifyRequest:
    model: Face model from list_models
    img1: Photo of the first face
    img2: Photo of the second face
    threshold: Largest distance that matches
    anti_spoofing: Also check for a printed or on-screen face

  schema.FaceRegisterRequest:
    model: Face model from list_models
    img: Photo of the face
    name: Name to report on a match
    labels: Notes to return with a match

  schema.FaceIdentifyRequest:
    model: Same model as in register_face
    img: Photo of the face
    top_k: Candidates to return; default 5
    threshold: Largest distance that matches; default 0.35

  schema.FaceForgetRequest:
    id: From register_face or identify_face
