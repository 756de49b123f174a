// Sounds, made of oscillators.

/** @param {SoundName} _name */
export function playSound(_name) {}
