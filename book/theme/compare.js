// Finds which lines, and which words, belong together in an old and a new text.
/* exported pairLines, changedLetters */
"use strict";

/**
 * The pairs of indexes, in order, whose likeness adds up to the most.
 * @template Item
 * @param {Item[]} old
 * @param {Item[]} now
 * @param {(a: Item, b: Item) => number} likeness 0 if they must not be paired
 * @returns {[number, number][]}
 */
function align(old, now, likeness) {
    const best = [0, ...old].map(() => new Float64Array(now.length + 1));
    for (let i = old.length - 1; i >= 0; i--) {
        for (let j = now.length - 1; j >= 0; j--) {
            const together = likeness(old[i], now[j]) + best[i + 1][j + 1];
            best[i][j] = Math.max(together, best[i + 1][j], best[i][j + 1]);
        }
    }
    /** @type {[number, number][]} */
    const pairs = [];
    for (let i = 0, j = 0; i < old.length && j < now.length;) {
        if (best[i][j] === best[i + 1][j]) i++;
        else if (best[i][j] === best[i][j + 1]) j++;
        else pairs.push([i++, j++]);
    }
    return pairs;
}

/**
 * Each line's words, and the pairs of them that the two lines share.
 * @param {string} old
 * @param {string} now
 */
function compareWords(old, now) {
    const words = [old, now].map((line) => [...line.matchAll(/\w+|\S/g)]);
    const pairs = align(words[0], words[1], (a, b) => Number(a[0] === b[0]));
    return { words, pairs };
}

/**
 * Pairs each old line with the new line that it became, if there is one.
 * @param {string[]} old
 * @param {string[]} now
 * @returns {[number, number][]}
 */
function pairLines(old, now) {
    return align(old, now, (a, b) => {
        const { words, pairs } = compareWords(a, b);
        const share = (2 * pairs.length) / words.flat().length;
        // Blank lines pair only if that parts no others.
        if (!a && !b) return 0.01;
        return share > 0.5 ? share : 0;
    });
}

/**
 * For each of two lines, which letters are in a word that the other lacks.
 * @param {string} old
 * @param {string} now
 * @returns {boolean[][]}
 */
function changedLetters(old, now) {
    const { words, pairs } = compareWords(old, now);
    return [old, now].map((line, side) => {
        const changed = Array(line.length).fill(false);
        words[side].forEach((word, index) => {
            if (!pairs.some((pair) => pair[side] === index)) {
                changed.fill(true, word.index, word.index + word[0].length);
            }
        });
        return changed;
    });
}
