package dev.orrery.editor.internal.window;

import dev.orrery.editor.document.Commands;
import dev.orrery.editor.document.Document;
import dev.orrery.editor.document.History;
import dev.orrery.editor.document.Play;
import dev.orrery.editor.internal.assets.AssetBrowser;
import dev.orrery.editor.internal.hierarchy.HierarchyPanel;
import dev.orrery.editor.internal.widget.Glyph;
import dev.orrery.editor.internal.widget.TextInput;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import java.awt.FlowLayout;
import java.awt.GridLayout;
import java.awt.event.KeyEvent;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JToolBar;
import javax.swing.KeyStroke;
import javax.swing.text.JTextComponent;

/** Defines the window's commands, and lays them out as menus and a toolbar. */
final class Menus {
  private static final List<Double> SPEEDS = List.of(0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0);

  final JMenuBar bar = new GuardedBar();
  final JPopupMenu objectMenu = new JPopupMenu();

  private final Document document;
  private final StatusBar status;
  private final List<Command> commands = new ArrayList<>();
  final JToolBar left = tools(FlowLayout.LEFT);
  private final JToolBar middle = tools(FlowLayout.CENTER);
  final JToolBar right = tools(FlowLayout.RIGHT);

  Menus(Document document, StatusBar status) {
    this.document = document;
    this.status = status;
  }

  JComponent toolbar() {
    JPanel row = Widgets.padded(new JPanel(new GridLayout(1, 3)), 0, 4);
    row.setBackground(Theme.GUTTER);
    List.of(left, middle, right).forEach(row::add);
    return row;
  }

  void refresh() {
    commands.forEach(Command::refresh);
  }

  void addFile(FileActions files, Runnable quit) {
    Command save = command("Save", files::save).key("menu S").icon(Glyph.SAVE.icon());
    menu(
        "File",
        List.of(
            command("New", files::startNew).key("menu N"),
            command("Open…", files::open).key("menu O"),
            command("Reload", files::reload).when(() -> document.file() != null),
            command("Back to Scene", files::back).key("menu B").when(files::canGoBack)),
        List.of(save, command("Save As…", files::saveAs).key("menu shift S")),
        List.of(command("Quit", quit).key("menu Q")));
    bar.getMenu(0)
        .insert(new RecentMenu(document, file -> status.attempt(() -> files.open(file))).menu, 2);
    left.add(save.button());
  }

  void addEdit(ObjectActions objects, HierarchyPanel hierarchy) {
    History history = document.history();
    Commands edits = document.commands();
    Command undo =
        command("Undo", history::undo)
            .key("menu Z")
            .icon(Glyph.UNDO.icon())
            .when(() -> history.undoLabel() != null)
            .text(() -> "Undo " + Objects.toString(history.undoLabel(), ""));
    Command redo =
        command("Redo", history::redo)
            .key("menu shift Z")
            .icon(Glyph.REDO.icon())
            .when(() -> history.redoLabel() != null)
            .text(() -> "Redo " + Objects.toString(history.redoLabel(), ""));
    bar.registerKeyboardAction(
        redo, KeyStroke.getKeyStroke("ctrl Y"), JComponent.WHEN_IN_FOCUSED_WINDOW);
    Command delete = onSelection("Delete", () -> edits.delete(objects.selected())).key("DELETE");
    // A Mac's keyboard has no other key for it.
    for (String key : List.of("BACK_SPACE", "meta BACK_SPACE")) {
      bar.registerKeyboardAction(
          event -> delete.run(), KeyStroke.getKeyStroke(key), JComponent.WHEN_IN_FOCUSED_WINDOW);
    }
    List<Command> clipboard =
        List.of(
            onSelection("Cut", objects::cut).key("menu X"),
            onSelection("Copy", () -> edits.copy(objects.selected())).key("menu C"),
            command("Paste", objects::paste).key("menu V"),
            onSelection("Duplicate", () -> edits.duplicate(objects.selected())).key("menu D"),
            delete);
    menu(
        "Edit",
        List.of(undo, redo),
        clipboard,
        List.of(
            command("Select All", () -> document.selection().set(document.roots())).key("menu A"),
            command("Search", hierarchy::focusSearch).key("menu F")));
    left.add(undo.button());
    left.add(redo.button());
    left.addSeparator();
    fill(objectMenu, List.of(clipboard));
  }

  /** Returns the command that creates an object. */
  Command addObject(
      ObjectActions objects, PrefabActions prefabs, HierarchyPanel hierarchy, AssetBrowser assets) {
    Command create =
        command("Create Object", then(objects::create, hierarchy::rename)).key("menu shift N");
    List<Command> creating =
        List.of(
            create,
            onSelection(
                    "Create Child",
                    then(
                        () -> document.commands().create("object", document.selection().lead()),
                        hierarchy::rename))
                .key("menu alt N"));
    List<Command> changing =
        List.of(
            onSelection("Rename", hierarchy::rename).key("F2"),
            onSelection("Enable or Disable", objects::toggleEnabled).key("menu E"));
    List<Command> prefab =
        List.of(
            command("Place Prefab…", then(objects::askAndPlace, assets::reload)),
            command("Make Prefab…", then(objects::makePrefab, assets::reload))
                .when(() -> hasSelection() && !document.play().isActive()));
    List<Command> instance =
        List.of(
            command("Open Prefab", prefabs::open).key("menu shift O").when(prefabs::hasInstance),
            command("Revert Object", prefabs::revertObjects).when(prefabs::canRevertObject),
            command("Revert Instance", prefabs::revertInstances).when(prefabs::canRevertInstance),
            command("Apply Instance", then(prefabs::applyInstance, assets::reload))
                .when(prefabs::canApplyInstance),
            command("Unpack", () -> prefabs.unpack(false)).when(prefabs::hasLoadedInstance),
            command("Unpack Completely", () -> prefabs.unpack(true))
                .when(prefabs::hasLoadedInstance));
    menu("Object", creating, changing, prefab, instance);
    fill(objectMenu, List.of(creating, changing, prefab, instance));
    return create;
  }

  void addPlay(PlayActions actions, CodeActions code) {
    Play play = document.play();
    List<Command> transport =
        List.of(
            command("Play", actions::playOrPause)
                .key("menu P")
                .icon(Glyph.PLAY.icon(Theme.GREEN))
                .checkedWhen(() -> play.isActive() && !play.isPaused()),
            command("Pause", actions::playOrPause)
                .icon(Glyph.PAUSE.icon())
                .when(play::isActive)
                .checkedWhen(play::isPaused),
            command("Step", actions::step).key("menu PERIOD").icon(Glyph.STEP.icon()),
            command("Stop", play::stop)
                .key("menu shift P")
                .icon(Glyph.STOP.icon(Theme.RED))
                .when(play::isActive));
    Command keep =
        command("Keep Changes", actions::keepChanges)
            .key("menu K")
            .icon(Glyph.KEEP.icon())
            .when(() -> play.isActive() && hasSelection());
    menu(
        "Play",
        transport,
        List.of(keep),
        List.of(
            command("Reload Code", code::reloadNow).key("menu R").when(code::isWatching),
            command("Reload Code After Each Build", code::toggleAutomatic)
                .when(code::isWatching)
                .checkedWhen(code::isAutomatic)));
    fill(objectMenu, List.of(List.of(keep)));
    JComboBox<Double> speed = new JComboBox<>(SPEEDS.toArray(Double[]::new));
    speed.setName("Speed");
    speed.setToolTipText("Speed");
    speed.setFocusable(false);
    speed.setRenderer(
        Widgets.renderer(
            (label, factor) ->
                label.setText(
                    BigDecimal.valueOf(factor).stripTrailingZeros().toPlainString() + "×")));
    speed.setSelectedItem(play.speed());
    speed.addActionListener(event -> play.setSpeed(SPEEDS.get(speed.getSelectedIndex())));
    transport.forEach(command -> middle.add(command.button()));
    middle.add(speed);
    middle.add(keep.button());
  }

  private Command onSelection(String name, Runnable body) {
    return command(name, body).when(this::hasSelection);
  }

  private boolean hasSelection() {
    return document.selection().lead() != null;
  }

  Command command(String name, Runnable body) {
    Command command =
        new Command(name, action -> then(() -> status.attempt(action), this::refresh).run(), body);
    commands.add(command);
    return command;
  }

  private static Runnable then(Runnable first, Runnable second) {
    return () -> {
      first.run();
      second.run();
    };
  }

  @SafeVarargs
  final void menu(String name, List<Command>... groups) {
    JMenu menu = new JMenu(name);
    menu.setMnemonic(name.charAt(0));
    for (List<Command> group : groups) {
      fill(menu.getPopupMenu(), List.of(group));
    }
    bar.add(menu);
  }

  private static void fill(JPopupMenu menu, List<List<Command>> groups) {
    for (List<Command> group : groups) {
      if (menu.getComponentCount() > 0) {
        menu.addSeparator();
      }
      group.forEach(command -> menu.add(command.menuItem()));
    }
  }

  private static JToolBar tools(int alignment) {
    JToolBar tools = new JToolBar();
    tools.setLayout(new FlowLayout(alignment, 2, 2));
    tools.setOpaque(false);
    return tools;
  }

  /** Holds shortcuts back during a drag, and plain keys while they are being typed into a field. */
  @SuppressWarnings("serial")
  private final class GuardedBar extends JMenuBar {
    @Override
    protected boolean processKeyBinding(
        KeyStroke key, KeyEvent event, int condition, boolean pressed) {
      boolean plain =
          event.getKeyCode() == KeyEvent.VK_BACK_SPACE
              || (!event.isControlDown()
                  && !event.isMetaDown()
                  && !event.isAltDown()
                  && !event.isActionKey());
      boolean typing =
          event.getComponent() instanceof JTextComponent
              || event.getComponent() instanceof JComboBox<?>;
      if (pressed) {
        // What is half typed may be the very edit that Undo is about to be asked for.
        if (!plain && event.getKeyCode() == KeyEvent.VK_Z) {
          TextInput.commitFocused();
        }
        refresh();
      }
      return !document.history().isGrouping()
          && !(plain && typing)
          && super.processKeyBinding(key, event, condition, pressed);
    }
  }
}
