# docs/generator.md explains each key. Fields are named without the wrapper of their body.

operations:
  generate_image:
    effect: generate
    groups: [images, everyday]
    runs: { job: image }
    listed: true
    advertise: [model, negative_prompt, size, file, save_as]
    files: { file: [image, base64], files: [image, base64], ref_images: [image, base64] }
    makes: image
    hints:
      prompt: What the picture shows; avoid |
      negative_prompt: What to leave out
      file: Picture to restyle
      n: How many pictures
      response_format: How LocalAI hands over the file; rarely needed

  inpaint_image:
    effect: generate
    groups: [images, everyday]
    runs: { job: image }
    listed: true
    advertise: [mask, region, save_as]
    arguments:
      region:
        type: object
        properties: { x: { type: number }, y: { type: number }, width: { type: number }, height: { type: number } }
        required: [x, y, width, height]
        hint: Or a box, in fractions 0-1
    files: { image: [image, upload], mask: [image, upload] }
    makes: image
    each: image
    hints:
      model: Name from list_models
      prompt: What to paint in
      image: Picture to change
      mask: White where to repaint
      steps: Diffusion steps; default 25

  upscale_image:
    effect: generate
    groups: [images, everyday]
    files: { image: [image, upload] }
    makes: image
    each: image
    hints:
      model: Upscaling model from list_models
      image: Picture to enlarge
      scale: Enlargement factor; default 2

  generate_video:
    effect: generate
    groups: [video, everyday]
    runs: { job: video }
    listed: true
    advertise: [model, prompt, start_image, num_frames, save_as]
    files: { start_image: [image, base64], end_image: [image, base64], audio: [audio, base64] }
    makes: video
    each: start_image

  generate_3d_asset:
    effect: generate
    groups: [3d]
    runs: { job: 3d }
    listed: true
    advertise: [model, quality, save_as]
    files: { image: [image, base64] }
    makes: mesh
    each: image

  remesh_3d_asset:
    effect: generate
    groups: [3d]
    runs: { job: 3d }
    listed: true
    files: { mesh: [mesh, upload] }
    makes: mesh
    advertise: [model, detail]
    each: mesh
    hints:
      model: Name from list_models
      mesh: GLB mesh
      detail: Smaller is finer; default 0.5

# Hints for every operation that takes the type. An operation's own hint wins.
type_hints:
  schema.VideoRequest:
    model: Name from list_models
    prompt: What the video shows
    negative_prompt: What to leave out
    start_image: First frame
    end_image: Last frame
    audio: Sound that drives the motion
    width: In pixels
    height: In pixels
    num_frames: Length; seconds times fps
    fps: Frames per second
    seed: Fix for repeatable output
    cfg_scale: Higher follows the prompt more closely
    step: Diffusion steps; more is finer
    response_format: How LocalAI hands over the file; rarely needed
    params: Extra settings that the model's backend defines

  schema.Model3DRequest:
    model: Name from list_models
    image: Picture of one object
    quality: Mesh resolution
    background: Treatment of the picture's backdrop
    seed: Above 0 for repeatable output
    step: Shape sampling steps; default 12
    texture_steps: Texture sampling steps; default 12
    cfg_scale: Higher follows the picture more closely; default 7.5
    response_format: How LocalAI hands over the file; rarely needed
    params: Extra settings that the model's backend defines
