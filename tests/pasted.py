"""The code K7M3XA, and links to it, as people type and paste them."""

CODE = "K7M3XA"
CODES = [
    "k7m3xa",
    " K7M 3XA\n",
    "k7m-3xa",
    "K7M\u20113XA",
    "K 7 M 3 X A",
    "“K7M3XA”.",
    "`K7M3XA`!",
    "\u200eK7M\u200b3XA\ufeff",
    "\uff2b\uff17\uff2d\uff13\uff38\uff21",  # full width
    "\u041a7\u041c\u0417\u0425\u0410",  # Cyrillic
    "\u043a7\u043c3\u0445\u0430",
    "\u039a7\u039c3\u03a7\u0391",  # Greek
]
NO_CODES = ["", "K7M3X", "K7M3XAB", "K7M3X0", "K7M3X\u0416", "K7M3XA" * 30]
LINKS = [
    "{page}#{field}=K7M3XA",
    "{page}?{field}=K7M3XA",
    "{page}index.html#{field}=k7m3xa",
    "{page}?fbclid=x_1&{field}=K7M3XA",
    "{page}?utm_source=chat#{field}=K7M3XA",
    "Race me! {page}?{field}=K7M3XA see you there",
    "(<{page}#{field}=K7M3XA>).",
    '"{page}#{field}=K7M3XA",',
    "[a race]({page}?{field}=K7M3XA)",
    "来玩{page}?{field}=K7M3XA快点。",
    "{page}%23{field}%3DK7M3XA%22",
    "{page}#{field}=K7M%203XA",
    "{page}#{field}=K7M3XA%E2%80%8B",
    "{page}\uff03{field}\uff1d\uff2b7M3XA",
    "{page}#{field}=%D0%9A7%D0%9C3XA",
    "https://mail.example/out?to={page}%3F{field}%3DK7M3XA",
]
