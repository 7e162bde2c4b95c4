package dev.orrery.editor.internal.window;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.document.History;
import dev.orrery.editor.internal.viewport.Viewport;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.awt.Point;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The commands on objects that need the view or a question, on top of the document's own. */
final class ObjectActions {
  private final Document document;
  private final Viewport viewport;
  private final Prompts prompts;
  private final FileActions files;

  ObjectActions(Document document, Viewport viewport, Prompts prompts, FileActions files) {
    this.document = document;
    this.viewport = viewport;
    this.prompts = prompts;
    this.files = files;
  }

  List<GameObject> chosen() {
    return document.selection().objects();
  }

  void create() {
    addAt("Create Object", viewport.center(), () -> document.commands().create("object", null));
  }

  void place(AssetPath prefab, @Nullable Point pixel) {
    addAt(
        "Place Prefab",
        pixel == null ? viewport.center() : viewport.placeAt(pixel),
        () -> document.commands().placePrefab(prefab, null));
    viewport.requestFocusInWindow();
  }

  void askAndPlace() {
    List<AssetPath> known = document.prefabs();
    String typed =
        prompts.askText(
            "Place Prefab",
            "The prefab's path from the asset root:",
            known.isEmpty() ? "prefabs/" : known.get(0).path());
    if (typed != null) {
      place(prefabPath(typed), null);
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
    }
  }

  void cut() {
    document.commands().copy(chosen());
    document.commands().delete(chosen());
  }

  /** Pastes beside the chosen object, so that pasting twice does not nest the copies. */
  void paste() {
    GameObject lead = document.selection().lead();
    document.commands().paste(lead == null ? null : lead.parent());
  }

  void toggleEnabled() {
    boolean enable = chosen().stream().noneMatch(GameObject::isEnabled);
    document
        .commands()
        .edit(enable ? "Enable" : "Disable", chosen(), object -> object.setEnabled(enable));
  }

  private void addAt(String label, Point2D at, Supplier<GameObject> maker) {
    History.Group group = document.history().group(label);
    try {
      document
          .commands()
          .edit(
              label,
              List.of(maker.get()),
              object -> object.transform().setPosition((float) at.getX(), (float) at.getY()));
      group.close();
    } finally {
      group.cancel();
    }
  }

  private static AssetPath prefabPath(String typed) {
    return new AssetPath(
        typed.replaceFirst("^(\\./)+", "").replaceFirst("(\\.prefab)?(\\.json)?$", "")
            + ".prefab.json");
  }
}
