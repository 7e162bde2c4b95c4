package dev.orrery.world.internal.components;

import dev.orrery.world.Component;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * For some component classes, each object's first component of any of them. It answers {@code get}
 * and finds the receivers of a message without a walk through the object's components.
 */
public final class ComponentLookup {
  private static final int PAGE_BITS = 8;
  private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

  // Stands for every page that has not been written, so that reading needs no test for null.
  private static final @Nullable Component[] EMPTY = new Component[1 << PAGE_BITS];

  private final BitSet stores;
  private final ComponentChain chain;
  private @Nullable Component[][] pages = {};

  // How many components of these classes are not their object's first.
  private int later;

  ComponentLookup(BitSet stores, ComponentChain chain) {
    this.stores = stores;
    this.chain = chain;
  }

  /** A negative index is that of no object. */
  public @Nullable Component first(int owner) {
    @Nullable Component[][] known = pages;
    int page = owner >> PAGE_BITS;
    return page >= 0 && page < known.length ? known[page][owner & PAGE_MASK] : null;
  }

  /** The owner's next component of these classes. */
  public @Nullable Component next(Component component) {
    Component at = later == 0 ? null : chain.next(component);
    while (at != null && !covers(ComponentBits.block(at).store)) {
      at = chain.next(at);
    }
    return at;
  }

  /** Whether no object has two components of these classes. */
  public boolean isOnePerObject() {
    return later == 0;
  }

  boolean covers(ComponentStore<?> store) {
    return stores.get(store.number);
  }

  /** Called after a component was linked last on its owner. */
  void added(int owner, Component component) {
    @Nullable Component[] page = writablePage(owner >> PAGE_BITS);
    if (page[owner & PAGE_MASK] == null) {
      page[owner & PAGE_MASK] = component;
    } else {
      later++;
    }
  }

  /** Called before a component is unlinked. */
  @SuppressWarnings("ReferenceEquality")
  void removing(int owner, Component component) {
    @Nullable Component[] page = pages[owner >> PAGE_BITS];
    if (page[owner & PAGE_MASK] != component) {
      later--;
      return;
    }
    Component successor = next(component);
    page[owner & PAGE_MASK] = successor;
    later -= successor == null ? 0 : 1;
  }

  /** Enters the components that were there before this lookup was made. */
  void addAll(ComponentStore<?> store) {
    for (int slot = 0; slot < store.extent(); slot++) {
      Component component = store.get(slot);
      int owner = component == null ? -1 : ComponentBits.ownerIndex(component);
      if (owner >= 0 && first(owner) == null) {
        for (Component at = chain.first(owner); at != null; at = chain.next(at)) {
          if (covers(ComponentBits.block(at).store)) {
            added(owner, at);
          }
        }
      }
    }
  }

  void clear() {
    later = 0;
    for (@Nullable Component[] page : pages) {
      if (page != EMPTY) {
        Arrays.fill(page, null);
      }
    }
  }

  private @Nullable Component[] writablePage(int number) {
    return number < pages.length && pages[number] != EMPTY ? pages[number] : addPage(number);
  }

  private @Nullable Component[] addPage(int number) {
    int length = pages.length;
    if (number >= length) {
      pages = Arrays.copyOf(pages, Math.max(number + 1, 2 * length));
      Arrays.fill(pages, length, pages.length, EMPTY);
    }
    pages[number] = new Component[EMPTY.length];
    return pages[number];
  }
}
