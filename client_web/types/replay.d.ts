// What the parts of the replay viewer share.

/** Takes each message with the room after it, as a race view does. */
type Feed = (room: Room, message: ServerMessage) => void;
type Playback = ReturnType<typeof import("../replay/playback.js").createPlayback>;
