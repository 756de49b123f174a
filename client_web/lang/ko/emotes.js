// The words of the emotes, in Korean.

export default {
	"emote.open": "감정 표현",
	"emote.mute": "감정 표현 끄기",
	"emote.said": "{name}: {words}",
	"emote.wait": "잠시 후에 다시 보낼 수 있습니다.",
	"emote.hello": "안녕!",
	"emote.nice": "멋져요!",
	"emote.wow": "우와!",
	"emote.oops": "앗!",
	"emote.taunt": "잡아 봐!",
	"emote.thanks": "고마워요!",
};
