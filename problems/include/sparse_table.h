/* The minimum, maximum or gcd of any range of an array that does not change. `combine` must be
   associative, and an item combined with itself must stay the same, so a sum will not do.

   The items are cut into blocks of 16. Each item knows its block's total up to it and from it on,
   and a table holds the total of every 2^level blocks in a row. A range is then two ends of blocks
   and two overlapping entries of the table. Building is O(count + count / 16 * log count). A range
   takes 3 combinations, or at most 15 if it lies inside one block. */
#ifndef OJPACK_SPARSE_TABLE_H
#define OJPACK_SPARSE_TABLE_H

#include <assert.h>
#include <stdlib.h>

enum { SPARSE_TABLE_BLOCK = 16 };

#define SPARSE_TABLE_OF(Item) \
    struct { \
        Item *items, *up_to, *from; \
        Item *levels; /* levels[level * block_count + block] starts at that block */ \
        int count, block_count; \
    }

static inline int sparse_table_log2(int value) { return 31 - __builtin_clz(value); }

#define SPARSE_TABLE_FILL_BLOCK_(table, combine, start, end) \
    do { \
        (table).up_to[start] = (table).items[start]; \
        for (int i_ = (start) + 1; i_ < (end); i_++) \
            (table).up_to[i_] = combine((table).up_to[i_ - 1], (table).items[i_]); \
        (table).from[(end) - 1] = (table).items[(end) - 1]; \
        for (int i_ = (end) - 2; i_ >= (start); i_--) \
            (table).from[i_] = combine((table).items[i_], (table).from[i_ + 1]); \
    } while (0)

/* The table keeps its own copy of the items. */
#define SPARSE_TABLE_BUILD(table, combine, array, item_count) \
    do { \
        __extension__ __auto_type array_ = (array); \
        int count_ = (item_count), blocks_ = (count_ - 1) / SPARSE_TABLE_BLOCK + 1; \
        assert(count_ >= 0); \
        size_t size_ = 3 * (size_t)count_ + blocks_ * (sparse_table_log2(blocks_) + 1); \
        __typeof__((table).items) all_ = malloc(size_ * sizeof *all_), row_ = all_ + 3 * count_; \
        __typeof__(table) table_ = { \
            all_, all_ + count_, all_ + 2 * count_, row_, count_, blocks_}; \
        for (int start_ = 0, end_; start_ < count_; start_ = end_) { \
            end_ = count_ - start_ < SPARSE_TABLE_BLOCK ? count_ : start_ + SPARSE_TABLE_BLOCK; \
            for (int i_ = start_; i_ < end_; i_++) table_.items[i_] = array_[i_]; \
            SPARSE_TABLE_FILL_BLOCK_(table_, combine, start_, end_); \
            row_[start_ / SPARSE_TABLE_BLOCK] = table_.from[start_]; \
        } \
        for (int half_ = 1; 2 * half_ <= blocks_; half_ *= 2, row_ += blocks_) \
            for (int i_ = 0; i_ + 2 * half_ <= blocks_; i_++) \
                row_[blocks_ + i_] = combine(row_[i_], row_[i_ + half_]); \
        (table) = table_; \
    } while (0)

/* The items at start..end-1 combined. The range may not be empty. */
#define SPARSE_TABLE_RANGE(table, combine, start, end) \
    __extension__({ \
        int first_ = (start), last_ = (end) - 1; \
        __typeof__(table) *ranged_ = &(table); \
        assert(0 <= first_ && first_ <= last_ && last_ < ranged_->count); \
        int inner_ = first_ / SPARSE_TABLE_BLOCK + 1, inner_end_ = last_ / SPARSE_TABLE_BLOCK; \
        __auto_type total_ = (inner_ > inner_end_ ? ranged_->items : ranged_->from)[first_]; \
        if (inner_ > inner_end_) { \
            while (first_++ < last_) total_ = combine(total_, ranged_->items[first_]); \
        } else { \
            if (inner_ < inner_end_) { \
                int level_ = sparse_table_log2(inner_end_ - inner_); \
                __auto_type row_ = ranged_->levels + level_ * ranged_->block_count; \
                total_ = combine(total_, row_[inner_]); \
                total_ = combine(total_, row_[inner_end_ - (1 << level_)]); \
            } \
            total_ = combine(total_, ranged_->up_to[last_]); \
        } \
        total_; \
    })

#define SPARSE_TABLE_FREE(table) free((table).items)

#endif
