// The words of the emotes, in Russian.

export default {
	"emote.open": "Эмоции",
	"emote.mute": "Скрыть эмоции",
	"emote.said": "{name}: {words}",
	"emote.wait": "Подождите немного перед следующей эмоцией.",
	"emote.hello": "Привет!",
	"emote.nice": "Класс!",
	"emote.wow": "Ого!",
	"emote.oops": "Ой!",
	"emote.taunt": "Догони!",
	"emote.thanks": "Спасибо!",
};
