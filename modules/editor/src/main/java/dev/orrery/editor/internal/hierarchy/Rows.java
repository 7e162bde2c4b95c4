package dev.orrery.editor.internal.hierarchy;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.access.Internals;
import dev.orrery.editor.internal.widget.ComponentNames;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.UserClass;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.swing.AbstractListModel;
import org.jspecify.annotations.Nullable;

/**
 * The visible part of the tree as a flat list. {@code JTree} keeps a node and a path for each row
 * and recurses over them, which is too slow for 100,000 objects and overflows on deep chains.
 */
@SuppressWarnings("serial")
final class Rows extends AbstractListModel<GameObject> {
  private final Document document;
  private final List<GameObject> objects = new ArrayList<>();
  private final IntArrayList depths = new IntArrayList();
  private Set<Long> expanded = new HashSet<>();

  /** What was open in each scene that waits for a prefab. Ids mean nothing in another file. */
  private final Deque<Set<Long>> expandedInWaiting = new ArrayDeque<>();

  private final Set<RowGroup.Key> expandedGroups = new HashSet<>();

  /** By the row that stands for each. */
  private final Map<Integer, RowGroup> groups = new HashMap<>();

  private String search = "";

  Rows(Document document) {
    this.document = document;
  }

  @Override
  public int getSize() {
    return objects.size();
  }

  @Override
  public GameObject getElementAt(int row) {
    return objects.get(row);
  }

  int depth(int row) {
    return depths.getInt(row);
  }

  int rowOf(GameObject object) {
    return objects.indexOf(object);
  }

  boolean showsChildren(int row) {
    return row + 1 < getSize() && depth(row + 1) > depth(row);
  }

  boolean isSearching() {
    return !search.isEmpty();
  }

  void setSearch(String typed) {
    search = typed.strip().toLowerCase(Locale.ROOT);
  }

  /** Returns the group that a row stands for, or null. The row's object is its first member. */
  @Nullable RowGroup groupAt(int row) {
    return groups.get(row);
  }

  boolean canExpand(int row) {
    return groupAt(row) != null || getElementAt(row).firstChild() != null;
  }

  void setExpanded(int row, boolean wanted) {
    GameObject object = getElementAt(row);
    RowGroup group = groupAt(row);
    if (group != null) {
      expandedGroups.remove(group.key());
      if (wanted) {
        expandedGroups.add(group.key());
      }
    } else if (wanted) {
      expanded.add(document.idOf(object));
    } else {
      expanded.remove(document.idOf(object));
    }
  }

  /** Opens all above an object, and says whether any was closed. */
  boolean reveal(GameObject object) {
    boolean opened = false;
    for (GameObject at = object.parent(); at != null; at = at.parent()) {
      opened |= expanded.add(document.idOf(at));
    }
    for (RowGroup group : groups.values()) {
      if (group.members().indexOf(object) > 0) {
        opened |= expandedGroups.add(group.key());
      }
    }
    return opened;
  }

  /** Opens the root of a prefab that was entered, or the old branches of the scene that is back. */
  void followPrefabs() {
    int waiting = Internals.of(document).prefabs().waitingNames().size();
    while (expandedInWaiting.size() > waiting) {
      expanded = expandedInWaiting.pop();
    }
    if (expandedInWaiting.size() < waiting) {
      expandedInWaiting.push(expanded);
      expanded = new HashSet<>();
      document.roots().forEach(root -> expanded.add(document.idOf(root)));
    }
  }

  void collapseAll() {
    expanded.clear();
    expandedGroups.clear();
  }

  void rebuild() {
    objects.clear();
    depths.clear();
    groups.clear();
    if (isSearching()) {
      listMatches();
    } else {
      listTree();
    }
    fireContentsChanged(this, 0, Math.max(0, getSize() - 1));
  }

  private void listTree() {
    record Level(Iterator<RowGroup> siblings, int depth) {}
    Deque<Level> levels = new ArrayDeque<>();
    levels.push(new Level(RowGroup.among(document.roots(), document).iterator(), 0));
    while (!levels.isEmpty()) {
      Level level = levels.element();
      if (!level.siblings().hasNext()) {
        levels.pop();
        continue;
      }
      RowGroup next = level.siblings().next();
      GameObject first = next.members().get(0);
      add(first, level.depth());
      if (next.members().size() > 1) {
        groups.put(getSize() - 1, next);
        if (expandedGroups.contains(next.key())) {
          next.members().stream().skip(1).forEach(member -> add(member, level.depth() + 1));
        }
      } else if (first.firstChild() != null && expanded.contains(document.idOf(first))) {
        levels.push(
            new Level(RowGroup.among(first.children(), document).iterator(), level.depth() + 1));
      }
    }
  }

  /** Lists the matches with the objects above them, by dropping each branch that had none. */
  private void listMatches() {
    int[] needed = {0};
    Walk.over(
        document.roots(),
        (object, depth) -> {
          while (getSize() > needed[0] && depth(getSize() - 1) >= depth) {
            truncate(getSize() - 1);
          }
          add(object, depth);
          needed[0] = matches(object) ? getSize() : needed[0];
          return true;
        });
    truncate(needed[0]);
  }

  private boolean matches(GameObject object) {
    if (!search.startsWith("t:")) {
      return object.name().toLowerCase(Locale.ROOT).contains(search);
    }
    String type = search.substring(2).strip();
    return document.components(object).stream()
        .anyMatch(
            component ->
                ComponentNames.of(document, UserClass.of(component))
                    .toLowerCase(Locale.ROOT)
                    .contains(type));
  }

  private void add(GameObject object, int depth) {
    objects.add(object);
    depths.add(depth);
  }

  private void truncate(int size) {
    objects.subList(size, objects.size()).clear();
    depths.size(size);
  }
}
