package dev.orrery.editor.internal.window;

import dev.orrery.editor.internal.hierarchy.HierarchyPanel;
import dev.orrery.editor.internal.viewport.Tool;
import dev.orrery.editor.internal.viewport.ViewOptions;
import dev.orrery.editor.internal.viewport.Viewport;
import dev.orrery.editor.internal.widget.Glyph;
import dev.orrery.editor.internal.widget.Widgets;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** The View menu and its toolbar buttons. */
final class ViewMenu {
  private final Menus menus;
  private final Prompts prompts;
  private final GridSettings grid;

  ViewMenu(Menus menus, Prompts prompts, GridSettings grid) {
    this.menus = menus;
    this.prompts = prompts;
    this.grid = grid;
  }

  void add(Viewport viewport, ViewOptions options, HierarchyPanel hierarchy) {
    List<Command> tools =
        List.of(
            tool(options, Tool.MOVE, Glyph.MOVE).key("W"),
            tool(options, Tool.ROTATE, Glyph.ROTATE).key("E"),
            tool(options, Tool.SCALE, Glyph.SCALE).key("R"),
            tool(options, Tool.SHAPE, Glyph.SHAPE).key("T"),
            toggle("Snap", Glyph.SNAP, () -> options.snap, grid::setSnap).key("S"));
    List<Command> shown =
        List.of(
            menus
                .command("Frame Selection", viewport::frameSelection)
                .key("F")
                .icon(Glyph.FRAME.icon()),
            toggle("Grid", Glyph.GRID, () -> options.grid, on -> options.grid = on).key("G"),
            toggle(
                    "Markers and Outlines",
                    Glyph.MARKER,
                    () -> options.markers,
                    on -> options.markers = on)
                .key("M"),
            toggle(
                "Game Camera in Play",
                Glyph.CAMERA,
                () -> options.gameCamera,
                on -> options.gameCamera = on),
            toggle(
                    "Colliders in Play",
                    Glyph.COLLIDERS,
                    () -> options.collidersInPlay,
                    on -> options.collidersInPlay = on)
                .key("menu shift K"));
    menus.menu(
        "View",
        tools,
        shown,
        List.of(
            menus.command("Grid Size…", () -> askGridSize(options)),
            menus.command("Collapse Hierarchy", hierarchy::collapseAll)));
    tools.forEach(command -> menus.left.add(command.button()));
    shown.forEach(command -> menus.right.add(command.button()));
  }

  private void askGridSize(ViewOptions options) {
    String typed =
        prompts.askText(
            "Grid Size",
            "The side of a cell in world units, such as 0.5 or 16. With 0 it follows the zoom:",
            BigDecimal.valueOf(options.gridSize).stripTrailingZeros().toPlainString());
    if (typed != null) {
      grid.setSize(typed);
    }
  }

  private Command tool(ViewOptions options, Tool tool, Glyph glyph) {
    return toggle(
        Widgets.title(tool.name()), glyph, () -> options.tool == tool, on -> options.tool = tool);
  }

  private Command toggle(String name, Glyph glyph, BooleanSupplier state, Consumer<Boolean> set) {
    return menus
        .command(name, () -> set.accept(!state.getAsBoolean()))
        .icon(glyph.icon())
        .checkedWhen(state);
  }
}
