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
  *[Symbol.iterator]() { while (!this.isEmpty()) yield this.dequeue(); }
}

/**
 * From version 5, the constructor takes a function that gives an item's key. In version 4 it takes
 * `{ priority }`, or `enqueue` takes the priority, and items come out as `{ priority, element }`.
 * @param {1 | -1} sign
 */
const keyed = (sign) => class extends PriorityQueue {
  constructor(options, items) {
    const key = typeof options === "function" ? options : (item) => item?.priority ?? item;
    super(options?.compare ?? ((a, b) => sign * ((key(a) > key(b)) - (key(a) < key(b)))), items);
    this.priority = options?.priority;
  }
  enqueue(element, priority = this.priority?.(element)) {
    return super.enqueue(priority === undefined ? element : { priority, element });
  }
};

module.exports = { Queue, Deque, PriorityQueue, MinPriorityQueue: keyed(1), MaxPriorityQueue: keyed(-1) };
