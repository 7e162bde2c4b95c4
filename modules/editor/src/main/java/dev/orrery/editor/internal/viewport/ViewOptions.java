package dev.orrery.editor.internal.viewport;

/** What the user has switched on for the viewport. */
public final class ViewOptions {
  public Tool tool = Tool.MOVE;
  public boolean snap;
  public boolean grid = true;
  public boolean markers = true;
  public boolean gameCamera = true;
}
