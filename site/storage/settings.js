// What is remembered about the player, as opposed to a game. Storage may be denied at any time.

/** Other sites may share the origin, so all that we store is named after our folder. */
export const storageName = () => `chicken-yard:${location.pathname.replace(/[^/]*$/, "")}`;

/** @type {(name: string, area?: "localStorage" | "sessionStorage") => any} */
export const stored = (name, area = "localStorage") => {
  try {
    return JSON.parse(window[area].getItem(storageName() + name) ?? "");
  } catch {
    return undefined; // something unreadable stays in storage
  }
};

// It is wanted before anything is unpacked, so it is found however the address was escaped.
const LANG = /(?:[?&;]|%(?:25)*(?:26|3B|3F))lang(?:=|%(?:25)*)(?:3D)?([a-z]+)/i;
const spoken = (tag = "") => Object.keys(TITLES).find((code) => code === tag.split("-")[0]);

/** @type {Record<Speed, number>} how long animations and pauses take */
const TEMPOS = { slow: 1.6, normal: 1, fast: 0.55, instant: 0 };

export class Settings {
  /** @param {Pick<Page, "defaults" | "retired">} page `usual` stands in place of what is stored */
  constructor({ defaults, retired }, usual = {}, speed = "") {
    const lang = spoken(location.href.match(LANG)?.[1].toLowerCase());
    this.asked = { ...(speed && { speed }), ...(lang && { lang }) };
    /** @type {Record<string, unknown>} these hold until a person chooses in this tab */
    const imposed = (this.imposed = { ...usual, ...this.asked });
    this.values = { ...defaults, ...imposed };
    const read = (/** @type {string} */ name) => {
      if (name in imposed && stored(name, "sessionStorage") !== String(imposed[name])) return;
      const kept = stored(name);
      const value = kept === null ? defaults[name] : (retired[name]?.[kept] ?? kept);
      if (typeof value === typeof defaults[name]) this.values[name] = value;
    };
    Object.keys(defaults).forEach(read);
    // Otherwise this tab's next change would undo what another has added.
    addEventListener("storage", () => Object.keys(defaults).forEach(read));
  }

  get language() {
    return [String(this.values.lang), ...navigator.languages].map(spoken).find(Boolean) ?? "en";
  }

  get tempo() {
    return TEMPOS[/** @type {keyof TEMPOS} */ (this.values.speed)] ?? 1;
  }

  /** @type {(path: Path, value: unknown) => void} */
  set([, name, ...within], value) {
    this.values[name] = withValue(this.values[name], within, value);
    try {
      localStorage.setItem(storageName() + name, JSON.stringify(this.values[name]));
      sessionStorage.setItem(storageName() + name, JSON.stringify(String(this.imposed[name])));
    } catch {
      // It holds until the page is closed.
    }
  }
}

/** @type {(holder: any, path: Path, value: unknown) => unknown} */
const withValue = (holder, [key, ...rest], value) => {
  if (key === undefined) return value;
  const inner = { [key]: withValue(holder?.[key], rest, value) };
  return Object.assign(typeof key === "number" ? [] : {}, holder, inner);
};
