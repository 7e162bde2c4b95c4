package dev.orrery.editor.internal.viewport;

import dev.orrery.draw.DrawList;
import dev.orrery.draw.View;
import dev.orrery.draw.edit.EditSupport;
import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.viewport.gizmo.Snap;
import dev.orrery.editor.internal.widget.Attempts;
import dev.orrery.editor.internal.widget.TextInput;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import java.awt.AWTEvent;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Point2D;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;

/**
 * Shows the world. While play runs, the keyboard is the game's, and with the game's camera so is
 * the mouse; at other times they edit.
 */
@SuppressWarnings("serial")
public final class Viewport extends JComponent {
  private final Document document;
  private final ViewOptions options;
  private final Camera editCamera;
  private final Camera playCamera;
  private final Picture picture = new Picture();
  private final Gizmos gizmos;
  private final Markers markers;
  private final OutlineLayer outlines;
  private final Framing framing;
  private final Pointer pointer;
  private final PlayInput playInput;

  private World shown;
  private boolean wasPlaying;
  private boolean gameDraws;
  private long paintNanos;

  public Viewport(Document document, Attempts attempts, ViewOptions options) {
    this.document = document;
    this.options = options;
    shown = document.world();
    editCamera = new Camera(options);
    playCamera = new Camera(options);
    gizmos = new Gizmos(document);
    markers = new Markers(document);
    outlines = new OutlineLayer(document, gizmos, markers::objects);
    framing = new Framing(document, gizmos);
    Picking picking = new Picking(document, this::showsOutlines, gizmos, picture);
    pointer = new Pointer(document, attempts, options, gizmos, picking, this::camera);
    playInput = new PlayInput(document, this, this::view);
    setName("viewport");
    setOpaque(true);
    setFocusable(true);
    setFocusTraversalKeysEnabled(false);
    setFont(UIManager.getFont("Label.font"));
    enableEvents(
        AWTEvent.MOUSE_EVENT_MASK
            | AWTEvent.MOUSE_MOTION_EVENT_MASK
            | AWTEvent.MOUSE_WHEEL_EVENT_MASK);
    Widgets.onKey(this, "ESCAPE", pointer::escape);
    addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusLost(FocusEvent event) {
            pointer.cancel();
          }
        });
    drawList().setTrackingOwners(true);
    document.addListener(this::changed);
  }

  /**
   * Gives the world what it needs for its next frame: the user's switches, and in play the input.
   */
  public void prepareFrame() {
    EditSupport support = gizmos.support();
    if (support != null) {
      support.setOutlinesShown(showsOutlines());
    }
    playInput.poll();
  }

  /** Returns what the last paint cost. */
  public long paintNanos() {
    return paintNanos;
  }

  /** Returns the point of the world under a pixel, on the grid if snapping is on. */
  public Point2D placeAt(Point pixel) {
    return rounded(camera().toWorld(pixel), options.snap);
  }

  /** Returns the crossing of the grid that is nearest to the middle of the view. */
  public Point2D center() {
    return rounded(camera().toWorld(new Point2D.Double(getWidth() / 2.0, getHeight() / 2.0)), true);
  }

  public Point2D pixelOf(GameObject object) {
    return Markers.pixelOf(object, camera());
  }

  Point2D pixelOf(double x, double y) {
    return camera().toPixels(new Point2D.Double(x, y));
  }

  /** Brings the selection into view, or with none the whole scene. */
  public void frameSelection() {
    prepareFrame();
    framing.frameSelection(camera());
    repaint();
  }

  /** Shows all of a scene that was just opened, and all that its camera sees if it has one. */
  public void frameScene() {
    prepareFrame();
    framing.frameScene(camera());
    repaint();
  }

  /** Returns an action that shows the part of the scene that is in view now. */
  public Runnable rememberView() {
    Runnable back = editCamera.remember();
    return () -> {
      back.run();
      repaint();
    };
  }

  @Override
  public void removeNotify() {
    playInput.disconnect();
    super.removeNotify();
  }

  private Point2D rounded(Point2D world, boolean toGrid) {
    Snap snap = camera().snap(toGrid);
    return new Point2D.Double(snap.inWorld(world.getX()), snap.inWorld(world.getY()));
  }

  private void changed(Document.Aspect aspect) {
    if (shown != document.world()) {
      shown = document.world();
      drawList().setTrackingOwners(true);
      pointer.cancel(); // A drag holds objects of the old world.
    }
    if (document.play().isActive() && !wasPlaying) {
      gameDraws = !picture.isBlank();
      camera().show(editCamera.view());
    }
    wasPlaying = document.play().isActive();
    playInput.follow();
    if (aspect == Document.Aspect.PLAY && isRunning()) {
      requestFocusInWindow();
    }
  }

  private boolean isRunning() {
    return document.play().isActive() && !document.play().isPaused();
  }

  private boolean showsGame() {
    return isRunning() && options.gameCamera && gameDraws;
  }

  private boolean showsOutlines() {
    return showsGame()
        ? options.collidersInPlay
        : options.markers || (wasPlaying && options.collidersInPlay);
  }

  private Camera camera() {
    editCamera.resize(getWidth(), getHeight());
    playCamera.resize(getWidth(), getHeight());
    return document.play().isActive() ? playCamera : editCamera;
  }

  private View view() {
    return showsGame() ? drawList().view() : camera().view();
  }

  private DrawList drawList() {
    return document.world().resource(DrawList.class);
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    long start = System.nanoTime();
    Camera camera = camera();
    boolean asGame = showsGame();
    if (asGame) {
      camera.showAsGame(drawList().view());
    }
    Graphics2D g = Theme.smooth(graphics);
    try {
      paintPicture(g, camera, asGame);
      if (options.grid && !asGame && camera.view().rotation() == 0) {
        Grid.paint(g, camera);
      }
      if (showsOutlines()) {
        outlines.paintUnselected(g, camera);
      }
      if (!asGame) {
        if (options.markers) {
          outlines.paintGameFrame(g, camera);
        }
        outlines.paintSelected(g, camera);
        markers.paint(g, camera, picture.sketch, options.markers);
        pointer.paint(g);
      }
      paintCaption(g);
    } finally {
      g.dispose();
      paintNanos = System.nanoTime() - start;
    }
  }

  private void paintPicture(Graphics2D g, Camera camera, boolean asGame) {
    Color background = new Color(drawList().background().argb());
    try {
      picture.paint(
          g,
          drawList(),
          view(),
          asGame || !background.equals(Color.BLACK) ? background : Theme.CANVAS,
          camera.width(),
          camera.height());
    } catch (RuntimeException | LinkageError | AssertionError fromAPainterOfTheGame) {
      document.notices().report(fromAPainterOfTheGame);
      g.setColor(Theme.CANVAS);
      g.fillRect(0, 0, getWidth(), getHeight());
    }
    gameDraws |= !picture.isBlank();
  }

  private void paintCaption(Graphics2D g) {
    if (document.play().isActive()) {
      g.setColor(isRunning() ? Theme.GREEN : Theme.YELLOW);
      g.setStroke(new BasicStroke(2));
      g.drawRect(1, 1, getWidth() - 2, getHeight() - 2);
    }
    String caption = showsGame() ? "" : pointer.hint();
    if (isRunning() && !isFocusOwner()) {
      caption = "Click here to give the game the keyboard";
    } else if (caption.isEmpty() && picture.isSketched()) {
      caption = "Rough picture: zoom in for detail";
    }
    g.setFont(getFont());
    Captions.message(g, caption, getWidth(), getHeight());
  }

  @Override
  protected void processKeyEvent(KeyEvent event) {
    boolean pressed = event.getID() == KeyEvent.KEY_PRESSED;
    boolean deletes =
        event.getKeyCode() == KeyEvent.VK_DELETE || event.getKeyCode() == KeyEvent.VK_BACK_SPACE;
    if (!isRunning() && pressed && deletes && pointer.removeHoveredPoint()) {
      event.consume();
    } else if (isRunning() && pressed && isShortcut(event)) {
      SwingUtilities.processKeyBindings(event); // Past the listener that feeds the game.
    } else {
      super.processKeyEvent(event);
    }
  }

  /** Called after the key listeners, and before the editor's own keys are looked up. */
  @Override
  protected void processComponentKeyEvent(KeyEvent event) {
    if (isRunning()) {
      event.consume();
    }
  }

  private static boolean isShortcut(KeyEvent event) {
    return event.getKeyCode() != KeyEvent.VK_CONTROL
        && (event.isControlDown() || event.isMetaDown());
  }

  // The only mouse listener is the one that feeds the game, so super means "give it to the game".
  @Override
  protected void processMouseEvent(MouseEvent event) {
    if (event.getID() == MouseEvent.MOUSE_PRESSED) {
      TextInput.commitFocused();
      requestFocusInWindow();
    }
    if (showsGame() || event.getID() != MouseEvent.MOUSE_PRESSED) {
      super.processMouseEvent(event);
    }
    edit(event);
  }

  @Override
  protected void processMouseMotionEvent(MouseEvent event) {
    super.processMouseMotionEvent(event);
    edit(event);
  }

  @Override
  protected void processMouseWheelEvent(MouseWheelEvent event) {
    if (showsGame()) {
      super.processMouseWheelEvent(event);
    }
    edit(event);
  }

  private void edit(MouseEvent event) {
    if (!showsGame()) {
      pointer.handle(event);
    }
  }
}
