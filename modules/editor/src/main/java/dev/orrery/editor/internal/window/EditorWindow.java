package dev.orrery.editor.internal.window;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.access.Internals;
import dev.orrery.editor.internal.assets.AssetBrowser;
import dev.orrery.editor.internal.files.AssetFolders;
import dev.orrery.editor.internal.hierarchy.HierarchyPanel;
import dev.orrery.editor.internal.inspector.InspectorPanel;
import dev.orrery.editor.internal.panel.ProblemsPanel;
import dev.orrery.editor.internal.panel.SchedulePanel;
import dev.orrery.editor.internal.panel.TimelineBar;
import dev.orrery.editor.internal.viewport.ViewOptions;
import dev.orrery.editor.internal.viewport.Viewport;
import dev.orrery.editor.internal.widget.Glyph;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.world.AssetPath;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dialog;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import javax.swing.MenuSelectionManager;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** Puts the panels together around one document, and keeps them and its world running. */
public final class EditorWindow {
  final SystemQuit systemQuit;

  private final Document document;
  private final Runnable onClosed;
  private final JFrame frame;
  private final StatusBar status;
  private final Viewport viewport;
  private final HierarchyPanel hierarchy;
  private final InspectorPanel inspector;
  private final AssetBrowser assets;
  private final ProblemsPanel problems;
  private final SchedulePanel schedule;
  private final TimelineBar timeline;
  private final FileActions files;
  private final CodeActions code;
  private final PrefabActions prefabs;
  private final PrefabBar prefabBar;
  private final Menus menus;
  private final JTabbedPane library;
  private final JTabbedPane bottom;
  private final JLabel diskWarning;
  private final JPanel diskBanner;
  private final AdaptiveTimer frames;
  private final AdaptiveTimer panels;
  private long lastFrame = System.nanoTime();
  private boolean refreshQueued;

  /** Takes the document over, and closes it with the window. Call it on Swing's thread. */
  public EditorWindow(Document document, Runnable onClosed) {
    Theme.install();
    this.document = document;
    this.onClosed = onClosed;
    frame = new JFrame();
    status = new StatusBar(document);
    systemQuit = new SystemQuit(() -> status.attempt(this::quit));
    ViewOptions options = new ViewOptions();
    viewport = new Viewport(document, status, options);
    hierarchy = new HierarchyPanel(document, status);
    inspector = new InspectorPanel(document, status);
    problems = new ProblemsPanel(document);
    schedule = new SchedulePanel(document);
    timeline = new TimelineBar(document.play(), status);
    code = new CodeActions(Internals.of(document).code(), status);
    Prompts prompts = new Prompts(frame);
    files = new FileActions(document, prompts, status, viewport::frameScene);
    prefabs = new PrefabActions(document, files, status);
    prefabBar = new PrefabBar(Internals.of(document).prefabs(), files, viewport, status);
    ObjectActions objects = new ObjectActions(document, viewport, prompts, files);
    assets = new AssetBrowser(document, viewport, status, this::openAsset);
    library = tab("Assets", assets.component());
    library.setName("library");
    bottom = tab("Problems", problems.component());
    bottom.setName("bottom");
    bottom.addTab("Schedule", schedule.component());
    diskWarning = Widgets.label("", Theme.YELLOW);
    diskBanner = diskBanner();
    frames = new AdaptiveTimer(16, 0.5, this::runFrame, viewport::paintNanos);
    panels = new AdaptiveTimer(100, 5, this::refreshPanels, () -> 0);
    bottom.addChangeListener(event -> panels.soon());

    menus = new Menus(document, status);
    menus.addFile(files, this::quit);
    menus.addEdit(objects, hierarchy);
    Command create = menus.addObject(objects, prefabs, hierarchy, assets);
    GridSettings grid = new GridSettings(Internals.of(document).gridFile(), options);
    new ViewMenu(menus, prompts, grid).add(viewport, options, hierarchy);
    menus.addPlay(
        new PlayActions(document, prompts, status, this::refreshPanels, problems::select), code);
    layOut(hierarchy.build(create::run, viewport::frameSelection, menus.objectMenu));
  }

  /** Shows the window, opens the first scene, and offers what a crash left. */
  public void show(Consumer<Document> first) {
    document.addListener(this::changed);
    frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            status.attempt(EditorWindow.this::quit);
          }

          @Override
          public void windowActivated(WindowEvent event) {
            assets.reload();
          }

          @Override
          public void windowClosed(WindowEvent event) {
            SystemQuit.install(null);
            frames.stop();
            panels.stop();
            assets.close();
            status.close();
            document.close();
            onClosed.run();
          }
        });
    SystemQuit.install(systemQuit);
    code.start();
    refreshPanels();
    frame.setVisible(true);
    viewport.requestFocusInWindow();
    frames.soon();
    panels.soon();
    assets.start();
    status.attempt(() -> files.load(() -> first.accept(document)));
    status.attempt(files::offerDrafts);
  }

  private void layOut(JComponent tree) {
    Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    JPanel scene = new JPanel(new BorderLayout());
    JPanel bars = new JPanel(new BorderLayout());
    bars.add(prefabBar.component(), BorderLayout.NORTH);
    bars.add(diskBanner);
    scene.add(bars, BorderLayout.NORTH);
    scene.add(viewport);
    scene.add(timeline.component(), BorderLayout.SOUTH);
    JComponent left =
        split(
            JSplitPane.VERTICAL_SPLIT,
            sized(tab("Hierarchy", tree), 250, 200),
            sized(library, 250, 160),
            0.6);
    JComponent middle =
        split(JSplitPane.VERTICAL_SPLIT, sized(scene, 100, 260), sized(bottom, 100, 100), 0.8);
    JComponent right =
        split(
            JSplitPane.HORIZONTAL_SPLIT,
            middle,
            sized(tab("Inspector", inspector.component()), 330, 100),
            1);
    frame.setName("editor");
    frame.setIconImage(logo());
    frame.setJMenuBar(menus.bar);
    frame.add(menus.toolbar(), BorderLayout.NORTH);
    frame.add(split(JSplitPane.HORIZONTAL_SPLIT, left, right, 0));
    frame.add(status.component(), BorderLayout.SOUTH);
    frame.setMinimumSize(new Dimension(Math.min(860, screen.width), Math.min(480, screen.height)));
    // Placed before the native window exists. If that is moved before it shows, X11's late report
    // of its first place can leave Swing wrong about where it is, so pack() will not do.
    frame.setSize(Math.min(1440, screen.width), Math.min(900, screen.height));
    frame.setLocationRelativeTo(null);
    frame.addNotify();
    // Small at first, so that the side panels get their preferred sizes and the scene all the rest.
    JComponent root = frame.getRootPane();
    root.setSize(root.getPreferredSize());
    root.validate();
    frame.validate();
  }

  private JPanel diskBanner() {
    diskWarning.setName("changed on disk");
    diskWarning.setIcon(Glyph.WARNING.icon(Theme.YELLOW));
    JComponent answers =
        Widgets.line(
            Widgets.button("Reload", () -> status.attempt(files::reload)),
            null,
            Widgets.button("Keep Mine", () -> status.attempt(files::save)));
    JPanel banner = Widgets.padded(Widgets.line(null, diskWarning, answers), 4, 10);
    banner.setOpaque(true);
    banner.setBackground(new Color(0x3d3722));
    return banner;
  }

  private void changed(Document.Aspect aspect) {
    if (aspect == Document.Aspect.FILE) {
      prefabBar.fileChanged();
      assets.reload();
    }
    if (!refreshQueued) {
      refreshQueued = true;
      EventQueue.invokeLater(
          () -> {
            refreshQueued = false;
            if (frame.isDisplayable()) {
              refreshPanels();
              frames.soon();
            }
          });
    }
  }

  private void runFrame() {
    long now = System.nanoTime();
    double seconds = (now - lastFrame) / 1e9;
    lastFrame = now;
    if (!isBusy()) {
      code.update();
      prefabs.followFiles();
    }
    viewport.prepareFrame();
    document.advance(seconds);
    viewport.repaint();
  }

  /** Says whether a dialog or a menu is open. */
  private boolean isBusy() {
    return MenuSelectionManager.defaultManager().getSelectedPath().length > 0
        || Arrays.stream(frame.getOwnedWindows())
            .anyMatch(owned -> owned instanceof Dialog && owned.isShowing());
  }

  private void refreshPanels() {
    frame.setTitle("Orrery Editor – " + files.name() + (document.isModified() ? " *" : ""));
    menus.refresh();
    hierarchy.refresh();
    timeline.refresh();
    schedule.refresh();
    status.refresh();
    if (problems.refresh()) {
      bottom.setSelectedIndex(0);
    }
    bottom.setTitleAt(
        0, problems.count() == 0 ? "Problems" : "Problems (" + problems.count() + ")");
    diskBanner.setVisible(document.isChangedOnDisk());
    diskWarning.setText(files.name() + " has changed on disk.");
    try {
      inspector.refresh();
    } catch (RuntimeException fromGameCode) {
      // Showing a value runs the game's codecs.
      document.notices().report(fromGameCode);
    }
  }

  private void openAsset(AssetPath asset, @Nullable Path file) {
    boolean hasScene = document.file() != null || document.isModified();
    if (hasScene && file != null && AssetFolders.isPrefab(file)) {
      files.openPrefab(asset);
    } else if (files.mayDropScene()) {
      files.load(file == null ? () -> document.open(asset) : () -> document.open(file));
    }
  }

  private void quit() {
    if (files.mayDropScene()) {
      frame.dispose();
    }
  }

  private static JTabbedPane tab(String title, JComponent content) {
    JTabbedPane tabs = new JTabbedPane();
    tabs.setFocusable(false);
    tabs.addTab(title, content);
    return tabs;
  }

  private static JComponent sized(JComponent component, int width, int height) {
    component.setPreferredSize(new Dimension(width, height));
    component.setMinimumSize(new Dimension(100, 30));
    return component;
  }

  private static JSplitPane split(
      int orientation, JComponent first, JComponent second, double firstShare) {
    JSplitPane split = new JSplitPane(orientation, true, first, second);
    split.setResizeWeight(firstShare);
    return Widgets.padded(split, 0, 0);
  }

  private static BufferedImage logo() {
    BufferedImage image = new BufferedImage(64, 64, BufferedImage.TYPE_INT_ARGB);
    Graphics2D g = image.createGraphics();
    g.scale(4, 4);
    Glyph.COMPONENT.icon(Theme.ACCENT).paintIcon(null, g, 0, 0);
    g.dispose();
    return image;
  }
}
