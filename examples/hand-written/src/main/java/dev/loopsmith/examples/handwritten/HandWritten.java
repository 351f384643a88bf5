package dev.loopsmith.examples.handwritten;

import dev.loopsmith.runtime.FrameMeter;
import dev.loopsmith.runtime.FramePacer;
import java.awt.Canvas;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.Graphics;
import java.awt.Toolkit;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;

/** A loop that stays hand-written, and borrows only the pacing and the measuring. Esc quits. */
public final class HandWritten {
  private final Canvas canvas = new Canvas();
  private volatile boolean running = true;
  private double seconds;

  private HandWritten() {}

  public static void main(String[] args) throws InterruptedException {
    HandWritten game = new HandWritten();
    Frame window = game.openWindow();
    try {
      game.play();
    } finally {
      window.dispose();
    }
  }

  private void play() throws InterruptedException {
    FrameMeter meter = new FrameMeter();
    try (FramePacer pacer = new FramePacer(60)) {
      while (running) {
        long elapsedNanos = pacer.awaitNextFrame();
        meter.beginFrame(pacer.wakeErrorNanos());
        seconds += (double) elapsedNanos / 1e9;
        meter.updated();
        draw();
        meter.rendered();
        if (meter.endFrame()) {
          System.out.println(meter.metrics());
        }
      }
    }
    System.out.println(
        meter.metrics().updates() + " updates in " + meter.metrics().frames() + " frames");
  }

  private void draw() {
    Graphics graphics = canvas.getBufferStrategy().getDrawGraphics();
    graphics.setColor(new Color(0x102040));
    graphics.fillRect(0, 0, 480, 320);
    graphics.setColor(new Color(0xFF8000));
    graphics.fillRect(220 + (int) (180 * Math.sin(seconds)), 140, 40, 40);
    graphics.dispose();
    canvas.getBufferStrategy().show();
    Toolkit.getDefaultToolkit().sync();
  }

  private Frame openWindow() {
    Frame window = new Frame("Loopsmith by hand");
    window.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            running = false;
          }
        });
    canvas.addKeyListener(
        new KeyAdapter() {
          @Override
          public void keyPressed(KeyEvent event) {
            if (event.getKeyCode() == KeyEvent.VK_ESCAPE) {
              running = false;
            }
          }
        });
    canvas.setPreferredSize(new Dimension(480, 320));
    canvas.setIgnoreRepaint(true);
    window.add(canvas);
    window.pack();
    window.setLocationRelativeTo(null);
    window.setVisible(true);
    canvas.createBufferStrategy(2);
    canvas.requestFocus();
    return window;
  }
}
