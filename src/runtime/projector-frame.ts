/** The name of the projector's frame, by which a figure inside it knows where it is. */
export const PROJECTOR_FRAME = 'jury-room-projector';
