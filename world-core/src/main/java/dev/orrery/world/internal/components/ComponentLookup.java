package dev.orrery.world.internal.components;

import com.google.common.collect.ObjectArrays;
import dev.orrery.world.Component;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * For some component classes, each object's first component of any of them. It answers {@code get}
 * and finds the receivers of a message without a walk through the object's components.
 */
public final class ComponentLookup {
  private static final int MAX_UPDATED = 64;
  private static final int PAGE_BITS = 8;
  private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

  // Used forevery page that has not been written, so that reading needs no test for null.
  private static final @Nullable Component[] EMPTY = new Component[1 << PAGE_BITS];

  private final BitSet stores;
  private final ComponentChain chain;
  private @Nullable Component[][] pages = {};

  // How many components of these classes are not their object's first.
  private int duplicateCount;

  // The caches that hold results of this lookup, and must be updated with it.
  private OwnerShortcuts[] shortcuts = {};
  private boolean allowsShortcuts = true;

  ComponentLookup(BitSet stores, ComponentChain chain) {
    this.stores = stores;
    this.chain = chain;
  }

  static ComponentLookup ofNothing() {
    return new ComponentLookup(new BitSet(), new ComponentChain());
  }

  /**
   * Returns the object's first component of these classes, or null. Returns null for a negative
   * index.
   */
  public @Nullable Component first(int owner) {
    @Nullable Component[][] known = pages;
    int page = owner >>> PAGE_BITS;
    return page < known.length ? known[page][owner & PAGE_MASK] : null;
  }

  /** The owner's next component of these classes. */
  public @Nullable Component next(Component component) {
    Component at = duplicateCount == 0 ? null : chain.next(component);
    while (at != null && !covers(ComponentBits.block(at).store)) {
      at = chain.next(at);
    }
    return at;
  }

  /** Whether no object has two components of these classes. */
  public boolean isOnePerObject() {
    return duplicateCount == 0;
  }

  boolean covers(ComponentStore<?> store) {
    return stores.get(store.number);
  }

  /** Called after a component was linked last on its owner. */
  void added(int owner, Component component) {
    @Nullable Component[] page = writablePage(owner >> PAGE_BITS);
    if (page[owner & PAGE_MASK] == null) {
      page[owner & PAGE_MASK] = component;
      changed(owner, component);
    } else {
      duplicateCount++;
    }
  }

  /** Called before a component is unlinked. */
  @SuppressWarnings("ReferenceEquality")
  void removing(int owner, Component component) {
    @Nullable Component[] page = pages[owner >> PAGE_BITS];
    if (page[owner & PAGE_MASK] != component) {
      duplicateCount--;
      return;
    }
    Component successor = next(component);
    page[owner & PAGE_MASK] = successor;
    changed(owner, successor);
    duplicateCount -= successor == null ? 0 : 1;
  }

  /** Like {@link #removing}, for a component that no other follows. */
  @SuppressWarnings("ReferenceEquality")
  void removingLast(int owner, Component component) {
    @Nullable Component[] page = pages[owner >> PAGE_BITS];
    if (page[owner & PAGE_MASK] == component) {
      page[owner & PAGE_MASK] = null;
      changed(owner, null);
    } else {
      duplicateCount--;
    }
  }

  boolean allowsShortcuts() {
    return allowsShortcuts;
  }

  synchronized void addShortcuts(OwnerShortcuts added) {
    shortcuts = ObjectArrays.concat(shortcuts, added);
  }

  private void changed(int owner, @Nullable Component found) {
    if (shortcuts.length > 0) {
      updateShortcuts(owner, found);
    }
  }

  /**
   * Updates the shortcuts of an object's components. If it has this many that this would be slow,
   * turns this lookup's shortcuts off permanently.
   */
  private void updateShortcuts(int owner, @Nullable Component found) {
    int updated = 0;
    for (Component at = chain.first(owner); at != null && allowsShortcuts; at = chain.next(at)) {
      OwnerShortcuts.changed(ComponentBits.block(at), ComponentBits.offset(at), this, found);
      allowsShortcuts = ++updated < MAX_UPDATED;
    }
    if (!allowsShortcuts) {
      Stream.of(shortcuts).forEach(each -> each.forget(this));
      shortcuts = new OwnerShortcuts[0];
    }
  }

  /** Adds the components that were there before this lookup was made. */
  void addAll(ComponentStore<?> store) {
    store.forEach(
        component -> {
          int owner = ComponentBits.ownerIndex(component);
          if (first(owner) == null) {
            for (Component at = chain.first(owner); at != null; at = chain.next(at)) {
              if (covers(ComponentBits.block(at).store)) {
                added(owner, at);
              }
            }
          }
        });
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
