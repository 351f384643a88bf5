package demo;

enum it { IS }
