// What the parts of the emotes share.

type EmoteName = Server.Emote["emote"];
