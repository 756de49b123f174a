// The words of the emotes, in Simplified Chinese.

export default {
	"emote.open": "表情",
	"emote.mute": "屏蔽表情",
	"emote.said": "{name}：{words}",
	"emote.wait": "请稍等再发下一个表情。",
	"emote.hello": "你好！",
	"emote.nice": "漂亮！",
	"emote.wow": "哇！",
	"emote.oops": "哎呀！",
	"emote.taunt": "来追我！",
	"emote.thanks": "谢谢！",
};
