/** The kinds of media that LocalAI makes. */
export const MADE_KINDS = ["image", "audio", "video", "mesh"] as const;
export type MadeKind = (typeof MADE_KINDS)[number];

/** What a file argument may be asked to hold. */
export const MEDIA_KINDS = [...MADE_KINDS, "any"] as const;
export type MediaKind = (typeof MEDIA_KINDS)[number];
