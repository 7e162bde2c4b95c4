package dev.orrery.editor.internal.window;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.access.Internals;
import dev.orrery.editor.internal.port.PrefabCommands;
import dev.orrery.editor.internal.viewport.Viewport;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The commands on objects that need the view or a question, on top of the document's own. */
final class ObjectActions {
  private final Document document;
  private final PrefabCommands prefabs;
  private final Viewport viewport;
  private final Prompts prompts;
  private final FileActions files;

  ObjectActions(Document document, Viewport viewport, Prompts prompts, FileActions files) {
    this.document = document;
    prefabs = Internals.of(document).prefabs();
    this.viewport = viewport;
    this.prompts = prompts;
    this.files = files;
  }

  List<GameObject> selected() {
    return document.selection().objects();
  }

  void create() {
    addAtCenter(
        "Create Object", () -> document.commands().create("object", prefabs.defaultParent()));
  }

  void askAndPlace() {
    List<AssetPath> known = document.prefabs();
    String typed =
        prompts.askText(
            "Place Prefab",
            "The prefab's path from the asset root:",
            known.isEmpty() ? "prefabs/" : known.get(0).path());
    if (typed != null) {
      addAtCenter(
          "Place Prefab",
          () -> document.commands().placePrefab(prefabPath(typed), prefabs.defaultParent()));
      viewport.requestFocusInWindow();
    }
  }

  void makePrefab() {
    if (document.assetFolder() == null
        && !(files.confirm("Save", "Prefabs are kept beside the scene, so it needs a file first.")
            && files.saveAs())) {
      return;
    }
    List<GameObject> roots = document.selection().outermost();
    String name =
        roots.size() == 1
            ? Widgets.nameOf(roots.get(0)).replaceAll("[^\\p{L}\\p{N}]+", "-")
            : "group";
    String typed =
        prompts.askText(
            "Make Prefab",
            "The prefab's path in " + document.assetFolder() + ":",
            "prefabs/" + name + ".prefab.json");
    if (typed == null) {
      return;
    }
    AssetPath path = prefabPath(typed);
    if (!document.prefabs().contains(path)
        || files.confirm(
            "Replace", path + " exists already. Undo does not bring its content back.")) {
      document.commands().makePrefab(roots, path);
      if (prefabs.areInstancesOutdated()) {
        prefabs.updateInstances();
      }
    }
  }

  void cut() {
    document.commands().copy(selected());
    document.commands().delete(selected());
  }

  /** Pastes beside the selected object, so that pasting twice does not nest the copies. */
  void paste() {
    GameObject lead = document.selection().lead();
    GameObject parent = lead == null ? null : lead.parent();
    document.commands().paste(parent == null ? prefabs.defaultParent() : parent);
  }

  void toggleEnabled() {
    boolean enable = selected().stream().noneMatch(GameObject::isEnabled);
    document
        .commands()
        .edit(enable ? "Enable" : "Disable", selected(), object -> object.setEnabled(enable));
  }

  private void addAtCenter(String label, Supplier<GameObject> maker) {
    Point2D at = viewport.center();
    Consumer<GameObject> move =
        object -> {
          object.transform().setGlobalPosition((float) at.getX(), (float) at.getY());
          Internals.of(document).numberName(object);
        };
    Internals.of(document)
        .asOneEdit(label, () -> document.commands().edit(label, List.of(maker.get()), move));
  }

  private static AssetPath prefabPath(String typed) {
    return new AssetPath(
        typed.replaceFirst("^(\\./)+", "").replaceFirst("(\\.prefab)?(\\.json)?$", "")
            + ".prefab.json");
  }
}
