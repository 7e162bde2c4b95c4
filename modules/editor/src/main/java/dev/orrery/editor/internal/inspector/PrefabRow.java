package dev.orrery.editor.internal.inspector;

import dev.orrery.editor.internal.form.FlowPanel;
import dev.orrery.editor.internal.form.Form;
import dev.orrery.editor.internal.form.Row;
import dev.orrery.editor.internal.port.PrefabCommands;
import dev.orrery.editor.internal.widget.TextInput;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.scene.spi.prefab.PrefabOverride;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.awt.Insets;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JTextArea;

/** Names the prefab of the selected instances, and offers Open, Revert, Apply and Unpack. */
final class PrefabRow {
  private static final int MAX_OVERRIDES_IN_TOOLTIP = 12;

  private final InspectorContext context;
  private final Form form;
  private final Overrides overrides;

  PrefabRow(InspectorContext context, Form form, Overrides overrides) {
    this.context = context;
    this.form = form;
    this.overrides = overrides;
  }

  /** Adds nothing unless all the objects are instances or parts of instances. */
  void add(List<GameObject> objects, boolean withButtons) {
    form.rebuildOnChange(overrides::instanceRoots);
    List<GameObject> roots = overrides.instanceRoots();
    if (roots.isEmpty()) {
      return;
    }
    form.rebuildOnChange(() -> prefabsOf(roots));
    List<AssetPath> paths = prefabsOf(roots);
    boolean missing = roots.stream().anyMatch(context.port.editing().prefabs()::isPlaceholder);
    Row row = form.row(roots.containsAll(objects) ? "Prefab" : "Part Of", 0);
    JTextArea name =
        Widgets.paragraph(
            paths.size() == 1 ? paths.get(0).path().replaceFirst(".*/", "") : TextInput.MIXED,
            missing ? Theme.RED : Theme.ACCENT);
    name.setName("prefab");
    name.setToolTipText(
        Widgets.notHtml(paths.stream().map(AssetPath::path).collect(Collectors.joining("\n"))));
    row.put(Widgets.padded(name, 3, 0));
    if (missing) {
      form.addText(
              "The prefab could not be loaded; see Problems. The instance is saved as it was.",
              Theme.RED)
          .setName("missing prefab");
    } else if (withButtons) {
      addButtons(row, roots, paths);
    }
  }

  private List<AssetPath> prefabsOf(List<GameObject> roots) {
    return roots.stream().map(context.document::prefabOf).distinct().toList();
  }

  private void addButtons(Row row, List<GameObject> roots, List<AssetPath> paths) {
    PrefabCommands prefabs = context.port.prefabs();
    JButton open = button("Open", () -> prefabs.open(paths.get(0)));
    JButton revert = button("Revert", () -> prefabs.revert(overrides.ofInstances()));
    JButton apply = button("Apply", () -> prefabs.apply(overrides.ofInstances(), paths.get(0)));
    JButton unpack = button("Unpack", () -> prefabs.unpack(roots, false));
    open.setEnabled(paths.size() == 1);
    open.setToolTipText("Edit the prefab, and then come back to this scene");
    unpack.setToolTipText("Turn the instance into ordinary objects");
    row.putBelow(new FlowPanel(List.of(open, revert, apply, unpack)));
    form.onRefresh(
        () -> {
          List<PrefabOverride> all = overrides.ofInstances();
          revert.setEnabled(!all.isEmpty());
          apply.setEnabled(!all.isEmpty() && roots.size() == 1);
          revert.setToolTipText(describe("Take the prefab's values again for:", all));
          apply.setToolTipText(
              roots.size() == 1
                  ? describe("Write into the prefab, and so into every instance:", all)
                  : "Select one instance to apply its overrides");
        });
  }

  private JButton button(String text, Runnable command) {
    JButton button = Widgets.button(text, () -> context.attempts.attempt(command));
    button.setName(text + " instance");
    button.setMargin(new Insets(2, 6, 2, 6));
    button.setFocusable(false);
    return button;
  }

  private static String describe(String heading, List<PrefabOverride> all) {
    if (all.isEmpty()) {
      return "The instance has no overrides";
    }
    int more = all.size() - MAX_OVERRIDES_IN_TOOLTIP;
    return all.stream()
        .limit(MAX_OVERRIDES_IN_TOOLTIP)
        .map(override -> Widgets.nameOf(override.object()) + ": " + override.label())
        .collect(
            Collectors.joining("\n", heading + "\n", more > 0 ? "\nand " + more + " more" : ""));
  }
}
