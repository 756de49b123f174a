// The words of the emotes, in Traditional Chinese.

export default {
	"emote.open": "表情",
	"emote.mute": "隱藏表情",
	"emote.said": "{name}：{words}",
	"emote.wait": "請稍候再傳下一個表情。",
	"emote.hello": "你好！",
	"emote.nice": "漂亮！",
	"emote.wow": "哇！",
	"emote.oops": "哎呀！",
	"emote.taunt": "來追我！",
	"emote.thanks": "謝謝！",
};
