// One small file per language, and its outline.

/** Takes a template that starts with a line break. Backslashes are literal. */
export const code = (strings: TemplateStringsArray, ...values: unknown[]): string => String.raw(strings, ...values).slice(1).trimEnd()

export interface Sample {
  readonly language: string
  readonly path: string
  readonly source: string
  readonly skeleton: string
}

export const SAMPLES: Sample[] = [
  { language: 'typescript', path: 'cart.ts', source: code`
import { taxOf } from './tax.ts'

export interface Item {
  readonly name: string
  cents: number
}

export const MAX_ITEMS = 50

export class Cart {
  #items: Item[] = []

  /**
   * Adds an item.
   *
   * @throws when the cart already holds MAX_ITEMS items.
   */
  @logged()
  add(item: Item, options: { quiet: boolean }): void {
    if (this.#items.length >= MAX_ITEMS) throw new Error('full')
    this.#items.push(item)
  }
}

export const total = (items: Item[]): number => {
  return items.reduce((sum, item) => sum + item.cents + taxOf(item), 0)
}`, skeleton: code`
1: import { taxOf } from './tax.ts'

3: export interface Item {
  readonly name: string
  cents: number
}

export const MAX_ITEMS = 50

10: export class Cart {
  #items: Item[] = []

  /**
   * Adds an item. [… 14-17 …] */
  @logged()
  add(item: Item, options: { quiet: boolean }): void { [… 19-22 …] }
}

export const total = (items: Item[]): number => { [… 25-27 …] }` },

  { language: 'tsx', path: 'row.tsx', source: code`
const Row = ({ name }: Props) => (
  <li className="row">
    <b className="name">{name}'s</b>
  </li>
)`, skeleton: 'const Row = ({ name }: Props) => [… 1-5 …]' },

  { language: 'javascript', path: 'cart.cjs', source: code`
'use strict'
const tax = require('./tax')
function* items(cart) {
  yield* cart.items
}
module.exports = { items, total(cart) { return tax(cart) } }`, skeleton: code`
1: 'use strict'
const tax = require('./tax')
function* items(cart) { [… 3-5 …] }
module.exports = { items, total(cart) { [… 6 …] } }` },

  { language: 'python', path: 'cart.py', source: code`
from dataclasses import dataclass

@dataclass(frozen=True)
class Item:
    """A thing to buy."""
    cents: int = 0

    async def total(self,
                    count: int = 1) -> int:
        """The price of count items.

        Tax is included, and the result is rounded down.
        """
        return self.cents * count

    def hook(self): ...

def free(item):
    # No price means free.
    return not item.cents`, skeleton: code`
1: from dataclasses import dataclass

@dataclass(frozen=True)
4: class Item:
    """A thing to buy."""
    cents: int = 0

    async def total(self,
                    count: int = 1) -> int:
        """The price of count items. [… 10-13 …] """
        [… 14 …]

    def hook(self): ...

def free(item): [… 18-20 …]` },

  { language: 'go', path: 'cart.go', source: code`
package cart

type Cart struct {
	Items []Item
}

// Total sums the prices.
func (c *Cart) Total() (sum int) {
	return sumOf(c.Items)
}`, skeleton: code`
1: package cart

3: type Cart struct {
	Items []Item
}

// Total sums the prices.
func (c *Cart) Total() (sum int) { [… 8-10 …] }` },

  { language: 'rust', path: 'cart.rs', source: code`
use std::fmt;

#[derive(Debug)]
pub struct Cart<'a> {
    items: &'a [Item],
}

impl Cart<'_> {
    /// Sums the prices.
    pub fn total(&self, raw: u8) -> u32 {
        sum(&raw, self.items)
    }
}`, skeleton: code`
1: use std::fmt;

#[derive(Debug)]
4: pub struct Cart<'a> {
    items: &'a [Item],
}

8: impl Cart<'_> {
    /// Sums the prices.
    pub fn total(&self, raw: u8) -> u32 { [… 10-12 …] }
}` },

  { language: 'java', path: 'Cart.java', source: code`
import java.util.List;

public class Cart {
    private final List<Item> items;
    static { load(); }

    @Override
    public String toString() {
        return "}" + items;
    }
}`, skeleton: code`
1: import java.util.List;

3: public class Cart {
    private final List<Item> items;
    static { [… 5 …] }

    @Override
    public String toString() { [… 8-10 …] }
}` },

  { language: 'c', path: 'cart.c', source: code`
#include "cart.h"

typedef struct {
    int cents;
} item_t;

static struct cart *
cart_new(const char *name)
{
    return make(name, '}');
}`, skeleton: code`
1: #include "cart.h"

3: typedef struct {
    int cents;
} item_t;

static struct cart *
cart_new(const char *name)
{ [… 9-11 …] }` },

  { language: 'cpp', path: 'cart.hpp', source: code`
#include <vector>
namespace shop {
template <class T, class A = Alloc<T>>
class Cart : public Base<decltype(f())> {
 public:
  Cart() : items_{}, limit_{1'000} {
    reserve(R"x(})x");
  }
  bool operator<(const Cart& other) const { return size() < other.size(); }
 private:
  std::vector<T> items_{};
};
}`, skeleton: code`
1: #include <vector>
namespace shop {
template <class T, class A = Alloc<T>>
4: class Cart : public Base<decltype(f())> {
 public:
  Cart() : items_{}, limit_{1'000} { [… 6-8 …] }
  bool operator<(const Cart& other) const { [… 9 …] }
 private:
  std::vector<T> items_{};
};
}` },

  { language: 'csharp', path: 'Cart.cs', source: code`
using System;

public class Cart {
    public int Count { get; set; }
    public void Clear() {
        items = [];
    }
}`, skeleton: code`
1: using System;

3: public class Cart {
    public int Count { get; set; }
    public void Clear() { [… 5-7 …] }
}` },

  { language: 'ruby', path: 'cart.rb', source: code`
class Cart < Base
  attr_reader :items

  def total(tax: 0)
    items.sum(&:cents) + tax
  end
end`, skeleton: code`
1: class Cart < Base
  attr_reader :items

  def total(tax: 0) [… 4-6 …] end
end` },

  { language: 'php', path: 'Cart.php', source: code`
<?php
class Cart {
    private array $items = [];
    public function total(int $tax): int {
        return sum($this->items) + $tax;
    }
}`, skeleton: code`
1: <?php
2: class Cart {
    private array $items = [];
    public function total(int $tax): int { [… 4-6 …] }
}` },

  { language: 'sql', path: 'cart.sql', source: code`
CREATE TABLE items (
  name text DEFAULT 'it''s; free', -- a ' note
  cents int
);
CREATE FUNCTION total(cart int) RETURNS int AS $body$
BEGIN
  RETURN 1;
END;
$body$ LANGUAGE plpgsql;`, skeleton: code`
1: CREATE TABLE items (
  name text DEFAULT 'it''s; free', -- a ' note
  cents int
);
CREATE FUNCTION total(cart int) RETURNS int AS $body$ [… 5-9 …] $body$ LANGUAGE plpgsql;` },
]
