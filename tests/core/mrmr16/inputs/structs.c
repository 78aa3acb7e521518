// Pointers, arrays, and structs of each size as arguments and results.
#include "print.h"

#include <stddef.h>

struct one { int8_t a; };
struct two { uint8_t a, b; };
struct three { char text[3]; };
struct large { int64_t total; int16_t parts[20]; struct two pair; };
struct __attribute__((packed)) tight { uint8_t tag; uint32_t value; int16_t low : 5, high : 9; };
union view { uint32_t whole; uint16_t halves[2]; uint8_t bytes[4]; };
struct node { struct node* next; int16_t key; };

#define CALLED __attribute__((noipa)) static
CALLED struct one negate(struct one x) { x.a = -x.a; return x; }
CALLED struct two swap(struct two x) { return (struct two){x.b, x.a}; }
CALLED struct three shout(struct three x) { x.text[0] -= 32; return x; }
CALLED void bump(struct tight* x) { x->value += 0x10001; x->low--; x->high *= 3; }

CALLED struct large total(struct large x)
{
    for (size_t i = 0; i < 20; i++)
        x.total += x.parts[i], x.parts[i] = 0;
    return x;
}

CALLED struct node* insert(struct node* list, struct node* node)
{
    struct node** link = &list;
    while (*link && (*link)->key < node->key)
        link = &(*link)->next;
    node->next = *link;
    *link = node;
    return list;
}

CALLED int32_t triangle(int n)
{
    int16_t rows[n][n];
    int32_t sum = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j <= i; j++)
            sum += rows[i][j] = j == 0 || j == i ? 1 : rows[i - 1][j - 1] + rows[i - 1][j];
    return sum;
}

static struct node nodes[] = {{0, 5}, {0, -3}, {0, 9}, {0, 0}};
static const char* const names[] = {"tab\there", "\"quoted\" // no comment", "\303\251\\\0011", "suffix" + 3};
int16_t* inside = &nodes[2].key;

int main(void)
{
    print(negate((struct one){5}).a);
    print(swap((struct two){1, 200}).a);
    puts(shout((struct three){"hi"}).text);
    struct large before = {1000000000000, {1, -2, 30000, [19] = 30000}, {3, 4}};
    struct large after = total(before);
    print(after.total), print(before.parts[19]), print(after.parts[19]), print(after.pair.b);
    struct tight tight[2] = {{1, 2, 3, 4}, {5, 0xffff, -15, -80}};
    bump(&tight[0]), bump(&tight[1]);
    print(tight[0].value), print(tight[1].value), print(tight[1].low), print(tight[1].high), print(tight[1].tag);
    volatile union view view = {0x12345678};
    view.bytes[1] = 0xab;
    print(view.halves[0]), print(view.bytes[3]), print(offsetof(struct tight, value));
    struct node* list = NULL;
    for (struct node* node = nodes; node != nodes + 4; node++)
        list = insert(list, node);
    for (; list; list = list->next)
        print(list->key), print(list - nodes);
    for (int i = 0; i < 4; i++)
        puts(names[i]);
    print(triangle(17));
    return *inside;
}
