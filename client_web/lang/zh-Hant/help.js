// The words of "How to play", in Traditional Chinese. Translated by a model.

/** @type {Words} */
const words = {
	"help.race": "雙方從相同的棋盤開始。先達到目標分數，或在時間結束時領先，即可獲勝。",
	"help.swap": "交換相鄰的寶石，連成三個。連鎖越長，得分越高。",
	"help.duel":
		"一次消除四個以上就會扔出石頭，消得越多扔得越多。石頭等待一秒，在對方走完下一步後落下。及時反擊可以抵消，消除旁邊的寶石可以敲碎。",
	"help.fights": "對決與對戰",
	"help.knockout":
		"對決中，棋盤上有 20 塊石頭，或連同等待中的共 40 塊，就被擊倒。時間到時，石頭少者勝。",
	"help.garbage":
		"方塊對戰中，消除 2、3、4 行會送出 1、2、4 行垃圾，或抵消等著你的垃圾行。可以暫存一個方塊（C 鍵）。堆到頂的人輸。",
	"help.handicap": "實力懸殊？選擇對決，再用讓子邀請。",
	"help.row": "橫向四連產生，消除所在的一橫排。",
	"help.column": "直向四連產生，消除所在的一直排。",
	"help.bomb": "連成 L 形或 T 形產生，消除周圍的寶石。",
	"help.rainbow": "五連產生。與寶石交換，消除該顏色的所有寶石。",
	"help.combo": "交換兩顆特殊寶石，威力更大。",
	"help.collapse": "點擊三個或更多相連的同色寶石。越大得分越多，但步數有限。",
	"help.blocks": "操控落下的方塊，填滿整列。一次消多列得分更高。堆到頂就結束。",
	"keys.swap": "鍵盤：方向鍵移動，空白鍵選取寶石，再按方向鍵交換。",
	"keys.duel": "鍵盤：方向鍵移動，空白鍵選取寶石，再按方向鍵交換。",
	"keys.collapse": "鍵盤：方向鍵移動，空白鍵消除。",
	"keys.blocks": "鍵盤：← → 移動，↑ 或 X 旋轉，Z 反向旋轉，↓ 加速落下，空白鍵直接落下。",
};

export default words;
