// The queues that LeetCode provides, with the interfaces of the datastructures-js packages.
"use strict";

class Line {
  constructor(items = []) { this.items = [...items]; }
  static fromArray(items) { return new this(items); }
  front() { return this.items[0] ?? null; }
  back() { return this.items.at(-1) ?? null; }
  size() { return this.items.length; }
  isEmpty() { return this.items.length === 0; }
  toArray() { return [...this.items]; }
  clear() { this.items = []; }
  clone() { return new this.constructor(this.items); }
}

class Deque extends Line {
  pushFront(item) { this.items.unshift(item); return this; }
  pushBack(item) { this.items.push(item); return this; }
  popFront() { return this.items.shift() ?? null; }
  popBack() { return this.items.pop() ?? null; }
}

class Queue extends Line {
  enqueue(item) { this.items.push(item); return this; }
  dequeue() { return this.items.shift() ?? null; }
  push(...item) { return this.enqueue(...item); }
  pop() { return this.dequeue(); }
}

/** A sorted array, which is fast enough for 400 squares. Ties leave in the order that they came. */
class PriorityQueue extends Queue {
  constructor(compare, items = []) {
    super();
    this.compare = compare?.compare ?? compare;
    for (const item of items) PriorityQueue.prototype.enqueue.call(this, item);
  }
  static fromArray(items, order) { return items.reduce((queue, item) => queue.enqueue(item), new this(order)); }
  enqueue(item) {
    let at = this.items.length;
    while (at > 0 && this.compare(this.items[at - 1], item) > 0) at--;
    this.items.splice(at, 0, item);
    return this;
  }
  contains(test) { return this.items.some(test); }
  remove(test) {
    const removed = this.items.filter(test);
    this.items = this.items.filter((item) => !removed.includes(item));
    return removed;
  }
  fix() { this.items.sort(this.compare); return this; }
  *[Symbol.iterator]() { while (!this.isEmpty()) yield this.dequeue(); }
}

/**
 * In version 6, the constructor takes a function that gives an item's key. In version 5 it takes
 * `{ priority }`, or `enqueue` takes the priority, and items come out as `{ priority, element }`.
 * The calls show which is meant, unless they give no key and no priority: then `version` does.
 * @param {1 | -1} sign
 * @param {5 | 6} version
 */
const keyed = (sign, version) => class extends PriorityQueue {
  constructor(options, items) {
    const key = typeof options === "function" ? options : (item) => item?.priority ?? item;
    super(options?.compare ?? ((a, b) => sign * ((key(a) > key(b)) - (key(a) < key(b)))), items);
    this.isKeyed = typeof options === "function" || Boolean(options?.compare);
    this.priority = options?.priority ?? (version === 5 ? Number : undefined);
  }
  static from(entries) { return Array.from(entries).reduce((queue, entry) => queue.enqueue(...entry), new this()); }
  enqueue(element, priority) {
    const given = this.isKeyed ? undefined : priority ?? this.priority?.(element);
    return super.enqueue(given === undefined ? element : { priority: Number(given), element });
  }
};

/** @param {5 | 6} version */
module.exports = (version) => ({
  Queue, Deque, PriorityQueue, MinPriorityQueue: keyed(1, version), MaxPriorityQueue: keyed(-1, version),
});
