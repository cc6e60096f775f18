// All that the page says, in English and in Simplified Chinese. A model made the translation.

const WORDS = {
  about: [
    "Five games for any microcontroller with a screen. This is the firmware's own code.",
    "为任何带屏幕的单片机准备的五个游戏。这里运行的就是固件本身的代码。",
  ],
  howToPlay: [
    "Choose a game, and press B. Start pauses, and its menu explains each game's controls. A gamepad works too.",
    "选一个游戏，按 B 开始。按 Start 暂停，暂停菜单里有各游戏的操作说明。也可以用手柄。",
  ],
  more: ["Boards, your own pictures, saves", "开发板、自己的图片、存档"],
  cannotStart: ["The console cannot start: {0}", "游戏机无法启动：{0}"],
  failed: ["Something went wrong: {0}", "出错了：{0}"],
  dismiss: ["Dismiss", "关闭"],

  screen: ["Game screen", "游戏屏幕"],
  up: ["Up", "上"],
  down: ["Down", "下"],
  left: ["Left", "左"],
  right: ["Right", "右"],
  a: ["A: back", "A：返回"],
  b: ["B: OK", "B：确定"],
  start: ["Start: pause", "Start：暂停"],
  select: ["Select", "Select"],
  anticlockwise: ["Turn anticlockwise", "逆时针转动"],
  clockwise: ["Turn clockwise", "顺时针转动"],
  back: ["Back", "返回"],
  ok: ["OK", "确定"],
  move: ["Move", "移动"],
  enter: ["OK, pause", "确定、暂停"],
  menu: ["Menu", "菜单"],
  slide: ["Slide", "滑块拼图"],
  sudoku: ["Sudoku", "数独"],
  gomoku: ["Gomoku", "五子棋"],
  blocks: ["Blocks", "方块"],
  runner: ["Dino Run", "恐龙快跑"],
  title: ["{0}", "{0}"],
  playing: ["{0}: playing", "{0}：进行中"],
  paused: ["{0}: paused", "{0}：已暂停"],
  over: ["{0}: game over", "{0}：已结束"],

  board: ["Board", "开发板"],
  gamekit: ["GameKit", "GameKit"],
  oled: ["OLED", "OLED"],
  arcade: ["Arcade", "Arcade"],
  touchPanel: ["Touch panel", "触摸屏"],
  roundKnob: ["Round, knob", "圆屏加旋钮"],
  tiny: ["Tiny", "迷你屏"],
  width: ["Width", "宽"],
  height: ["Height", "高"],
  panel: ["Panel", "屏幕"],
  color: ["Colour", "彩色"],
  grey: ["16 greys", "16 级灰度"],
  mono: ["One bit", "单色"],
  round: ["Round", "圆形"],
  controls: ["Controls", "操作方式"],
  ownControls: ["Buttons and touch", "按键和触摸"],
  gamepad: ["Gamepad", "手柄按键"],
  dpad: ["Directions, A and B", "方向键、A 和 B"],
  fiveWay: ["Five-way switch", "五向开关"],
  threeButtons: ["Three buttons", "三个按键"],
  twoButtons: ["Two buttons", "两个按键"],
  encoder: ["Encoder", "旋转编码器"],
  touch: ["Touch only", "仅触摸"],
  inFirmware: ["This console in firmware", "在固件中构建这台游戏机"],
  badBoard: ["This board cannot be used: {0}", "无法使用这块开发板：{0}"],

  own: ["Your own picture, sudoku or song", "自己的图片、数独或乐曲"],
  ownHelp: [
    "Drop a file or paste anywhere on the page. It stays in this browser.",
    "把文件拖到页面上，或直接粘贴。内容只保存在这个浏览器里。",
  ],
  choosePicture: ["Picture…", "图片…"],
  choosePuzzle: ["Sudoku…", "数独…"],
  chooseSong: ["Song…", "乐曲…"],
  chooseScript: ["Recording…", "录像…"],
  orText: ["Or the text of a sudoku or a song", "或输入数独、乐曲的文本"],
  useText: ["Use this text", "使用这段文本"],
  pasted: ["Pasted text", "粘贴的文本"],
  picture: ["Picture: {0}", "图片：{0}"],
  puzzle: ["Sudoku: {0}", "数独：{0}"],
  song: ["Song: {0}", "乐曲：{0}"],
  script: ["Recording: {0}", "录像：{0}"],
  pictureTaken: ["Slide now shows {0}.", "滑块拼图已换成 {0}。"],
  puzzleTaken: ["Sudoku now offers {0}.", "数独已载入 {0}。"],
  songTaken: [
    "Every game now plays {0}. Turn Music on in the pause menu.",
    "所有游戏的音乐已换成 {0}。请在暂停菜单里打开音乐。",
  ],
  refused: ["{0} cannot be used.\n{1}", "无法使用 {0}。\n{1}"],
  tooLarge: ["The file is larger than the limit of {0} MB.", "文件超过了 {0} MB 的上限。"],
  notAPicture: [
    "The picture is damaged, or this browser cannot read its format: convert it to PNG or JPEG.",
    "图片已损坏，或浏览器不支持它的格式：请转换为 PNG 或 JPEG。",
  ],
  ownNotKept: [
    "This browser could not keep {0}, so it lasts only until the page closes: {1}",
    "浏览器无法保存 {0}，页面关闭后它将丢失：{1}",
  ],
  ownUnread: [
    "Your own picture, sudoku and song could not be read back: {0}",
    "无法读回你的图片、数独和乐曲：{0}",
  ],
  downloadBmp: ["Download BMP", "下载 BMP"],
  remove: ["Remove", "移除"],
  pictureNeeded: ["it names a picture, so give that first", "它用到了一张图片，请先载入图片"],
  puzzleNeeded: ["it names a sudoku, so give that first", "它用到了数独文件，请先载入数独"],
  songNeeded: ["it names a song, so give that first", "它用到了一首乐曲，请先载入乐曲"],
  replaying: ["Playing {0}", "正在回放 {0}"],
  replayed: ["{0} has ended", "{0} 回放结束"],
  skip: ["Skip to the end", "跳到结尾"],
  backToGame: ["Back to my game", "回到我的游戏"],

  progress: ["Progress", "进度"],
  progressHelp: [
    "Games and records are saved in this browser. The file is the same as the desktop program's.",
    "游戏和纪录会保存在这个浏览器里。存档文件与桌面程序通用。",
  ],
  downloadSave: ["Download save", "下载存档"],
  loadSave: ["Load a save…", "载入存档…"],
  download: ["Download", "下载"],
  load: ["Load", "载入"],
  copy: ["Set aside {0}", "留存于 {0}"],
  loaded: [
    "{0} is loaded. Any earlier progress is set aside under Progress.",
    "已载入 {0}。之前的进度留存在“进度”里。",
  ],
  emptySave: ["the file is empty", "文件是空的"],
  damaged: [
    "Your save could not be used: {0}. It is set aside under Progress.",
    "存档无法使用：{0}。它已留存在“进度”里。",
  ],
  dropped: [
    "A game in progress cannot go on with this board or content. The save that holds it is set aside under Progress.",
    "有一局游戏无法在当前的开发板或内容下继续。含有它的存档已留存在“进度”里。",
  ],
  notSaved: [
    "Progress is not being saved: {0}\nDownload it before you leave.",
    "进度未能保存：{0}\n离开前请先下载存档。",
  ],
  otherTab: [
    "You played in another tab. This one has caught up.",
    "你在另一个标签页里玩过，这里的进度已同步。",
  ],
  bothTabs: [
    "Another tab saved first. This one has caught up, and its own progress is set aside under Progress.",
    "另一个标签页先保存了进度。这里已同步，原有进度留存在“进度”里。",
  ],

  noLegend: [
    "Legend cannot move, because its engine could not be loaded: {0}",
    "未能载入棋王的引擎，它无法落子：{0}",
  ],
  largeNotKept: [
    "Legend and recordings will not work offline, because this browser could not keep their files: {0}",
    "浏览器无法保存所需的文件，离线时将无法使用棋王和录像：{0}",
  ],
  outdated: ["the site has changed, so reload the page", "网站已更新，请刷新页面"],
  tryAgain: ["Try again", "重试"],

  share: ["Share", "分享"],
  shareHelp: [
    "A link opens this board and game, with the same puzzle, pieces or course.",
    "链接会打开同样的开发板和游戏，题目、方块或赛道也相同。",
  ],
  copyLink: ["Copy link", "复制链接"],
  link: ["Link", "链接"],
  copied: ["The link is copied.", "链接已复制。"],
  copyByHand: [
    "The browser did not allow copying. Copy the link from its box.",
    "浏览器不允许自动复制，请从框中复制链接。",
  ],
  badLink: ["Part of this link was left out: {0}", "链接中有一部分被忽略：{0}"],
  notKept: ["its files could not be fetched or kept", "无法获取或保存它的文件"],
  notOffline: ["The page will not work offline: {0}", "页面将无法离线使用：{0}"],
} satisfies Record<string, [english: string, chinese: string]>;

export type Word = keyof typeof WORDS;

const preferred = navigator.languages.map((tag) => tag.split("-")[0]);
/** The first of the browser's languages that the page has. */
export const LANGUAGE = preferred.find((code) => code === "en" || code === "zh") ?? "en";

export function say(word: Word, ...values: string[]): string {
  const sentence = WORDS[word][LANGUAGE === "zh" ? 1 : 0];
  return sentence.replace(/\{(\d)\}/g, (_, index: string) => values[Number(index)] ?? "");
}

function isWord(name: string): name is Word {
  return Object.hasOwn(WORDS, name);
}

/** For a word that the markup or the console names. */
export function sayNamed(name = ""): string {
  return isWord(name) ? say(name) : name;
}

export function translatePage(): void {
  document.documentElement.lang = LANGUAGE === "zh" ? "zh-Hans" : "en";
  for (const node of document.querySelectorAll<HTMLElement>("[data-word]")) {
    node.textContent = sayNamed(node.dataset.word);
  }
  for (const node of document.querySelectorAll<HTMLElement>("[data-label]")) {
    node.setAttribute("aria-label", sayNamed(node.dataset.label));
  }
}
