package dev.orrery.editor.internal.hierarchy;

import dev.orrery.editor.document.Document;
import dev.orrery.world.GameObject;
import java.util.ArrayList;
import java.util.List;

/** Visits trees of objects without recursion, so that any depth works. */
public final class Walk {
  /** Sees one object, and says whether to go on into its children. */
  public interface Visitor {
    boolean visit(GameObject object, int depth);
  }

  private Walk() {}

  /** Lists every object of the shown world, parents first. */
  public static List<GameObject> all(Document document) {
    List<GameObject> all = new ArrayList<>(document.world().objectCount());
    over(document.roots(), (object, depth) -> all.add(object));
    return all;
  }

  public static void over(List<GameObject> roots, Visitor visitor) {
    for (GameObject root : roots) {
      GameObject at = root;
      int depth = 0;
      while (at != null) {
        GameObject next = visitor.visit(at, depth) ? at.firstChild() : null;
        depth++;
        while (next == null && at != null && at != root) {
          depth--;
          next = at.nextSibling();
          at = at.parent();
        }
        at = next;
      }
    }
  }
}
