// The words of "How to play", in Simplified Chinese. Translated by a model.

/** @type {Words} */
const words = {
	"help.race": "双方从相同的棋盘开始。先达到目标分，或在时间结束时领先，即可获胜。",
	"help.swap": "交换相邻的宝石，连成三个。连锁越长，得分越高。",
	"help.duel":
		"一次消除四个或更多就会扔出石头，消得越多扔得越多。石头等待一秒，在对方走完下一步后落下。及时反击可以抵消，消除旁边的宝石可以敲碎。",
	"help.fights": "对决与对战",
	"help.knockout":
		"对决中，棋盘上有 20 块石头，或连同等待中的共 40 块，就被击倒。时间到时，石头少者胜。",
	"help.garbage":
		"方块对战中，消除 2、3、4 行会送出 1、2、4 行垃圾，或抵消等着你的垃圾行。可以暂存一个方块（C 键）。堆到顶的人输。",
	"help.handicap": "实力悬殊？选择对决，再用让子邀请。",
	"help.row": "横向四连生成，消除所在的一横排。",
	"help.column": "纵向四连生成，消除所在的一竖排。",
	"help.bomb": "连成 L 形或 T 形生成，消除周围的宝石。",
	"help.rainbow": "五连生成。与宝石交换，消除该颜色的所有宝石。",
	"help.combo": "交换两颗特殊宝石，威力更大。",
	"help.collapse": "点击三个或更多相连的同色宝石。越大得分越多，但步数有限。",
	"help.blocks": "操控落下的方块，填满整行。一次消多行得分更高。堆到顶就结束。",
	"keys.swap": "键盘：方向键移动，空格键选中宝石，再按方向键交换。",
	"keys.duel": "键盘：方向键移动，空格键选中宝石，再按方向键交换。",
	"keys.collapse": "键盘：方向键移动，空格键消除。",
	"keys.blocks": "键盘：← → 移动，↑ 或 X 旋转，Z 反向旋转，↓ 加速下落，空格键直接落下。",
};

export default words;
