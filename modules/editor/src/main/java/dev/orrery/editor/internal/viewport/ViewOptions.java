package dev.orrery.editor.internal.viewport;

/** What the user has switched on for the viewport. */
public final class ViewOptions {
  public Tool tool = Tool.MOVE;
  public boolean snap;

  /** The side of a grid cell in world units, or 0 to let it follow the zoom. */
  public double gridSize;

  public boolean grid = true;
  public boolean markers = true;
  public boolean gameCamera = true;
  public boolean collidersInPlay;
}
