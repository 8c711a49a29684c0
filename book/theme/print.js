// On paper, every answer is unfolded, and the whole book has a title page and a
// table of contents.
/* global make */
"use strict";

addEventListener("beforeprint", () => {
    const folded = [...document.querySelectorAll("details")].filter((d) => !d.open);
    folded.forEach((details) => (details.open = true));
    const fold = () => folded.forEach((details) => (details.open = false));
    addEventListener("afterprint", fold, { once: true });
});

if (/\/print(\.html)?$/.test(location.pathname)) {
    const chapters = [...document.querySelectorAll("main h1")].map((heading) =>
        make("li", {}, make("a", { href: `#${heading.id}` }, heading.textContent)),
    );
    const title = document.querySelector(".menu-title")?.textContent ?? "";
    const about = document.querySelector("meta[name=description]");
    document
        .querySelector("main")
        ?.prepend(
            make(
                "header",
                { className: "title-page" },
                make("h1", {}, title),
                make("p", {}, about?.getAttribute("content") ?? ""),
            ),
            make(
                "nav",
                { className: "contents" },
                make("h1", {}, "Contents"),
                make("ol", {}, ...chapters),
            ),
        );
}
