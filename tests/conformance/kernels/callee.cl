EXTERNAL uint next_value(uint value, uint amount) { return value * 3 + amount; }
